import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Field } from '../../fields/field.ts';
import { grouped } from '../../i18n/index.ts';
import { FieldValue } from './FieldValue.tsx';
import './Thread.css';

/** So that a long thread neither slows the drawer nor buries what comes after it. */
const SHOWN_AT_FIRST = 10;
const SHOWN_PER_CLICK = 200;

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
      <ol className="Thread">
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>
            <div className="byline">{draw(item, false, 'span')}</div>
            {draw(item, true, 'p')}
          </li>
        ))}
      </ol>
      {items.length > shown && (
        <Button size="small" sx={{ mt: 1 }} onClick={() => setShown(shown + SHOWN_PER_CLICK)}>
          {`Show ${grouped(Math.min(items.length - shown, SHOWN_PER_CLICK))} more`}
        </Button>
      )}
    </>
  );
}
