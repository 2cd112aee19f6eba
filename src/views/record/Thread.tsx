import { styled } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Field } from '../../fields/field.ts';
import { Button } from '../../ui/Button.tsx';
import { grouped } from '../../ui/words.ts';
import { FieldValue } from './FieldValue.tsx';

/** So that a long thread neither slows the drawer nor buries what comes after it. */
const SHOWN_AT_FIRST = 10;
const SHOWN_PER_CLICK = 200;

const List = styled('ol')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 14,
  margin: '10px 0 0',
  padding: 0,
  listStyle: 'none',
  li: { paddingLeft: 12, borderLeft: `2px solid ${theme.vars.palette.divider}` },
  '.byline': {
    display: 'flex',
    flexWrap: 'wrap',
    columnGap: 8,
    color: theme.vars.palette.text.secondary,
    fontSize: '0.8125rem',
    '> :first-of-type': { color: theme.vars.palette.text.primary, fontWeight: 600 },
  },
  p: { maxWidth: '68ch', margin: '2px 0 0', fontSize: '0.875rem', lineHeight: 1.55, whiteSpace: 'pre-wrap' },
}));

/** Rows that are mostly prose, such as replies, each under a line of its other facts. */
export function Thread({ fields, items }: { fields: Field<object>[]; items: object[] }): ReactElement {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const draw = (item: object, isLong: boolean, Tag: 'span' | 'p'): ReactElement[] =>
    fields
      .filter((field) => Boolean(field.isLong) === isLong)
      .map((field) => (
        <Tag key={field.source} dir="auto">
          <FieldValue field={field} item={item} />
        </Tag>
      ));
  return (
    <>
      <List>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>
            <div className="byline">{draw(item, false, 'span')}</div>
            {draw(item, true, 'p')}
          </li>
        ))}
      </List>
      {items.length > shown && (
        <Button size="small" sx={{ mt: 1 }} onClick={() => setShown(shown + SHOWN_PER_CLICK)}>
          {`Show ${grouped(Math.min(items.length - shown, SHOWN_PER_CLICK))} more`}
        </Button>
      )}
    </>
  );
}
