import { Button } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useTranslate } from '../../i18n/index.ts';
import type { Related } from '../../resources/declaration.ts';
import { FieldValue } from './FieldValue.tsx';
import './Thread.css';

/** So that a long thread neither slows the drawer nor buries what comes after it. */
const SHOWN_AT_FIRST = 10;
const SHOWN_PER_CLICK = 200;

const bringIntoView = (item: HTMLElement | null): void => void item?.scrollIntoView({ block: 'center' });

/** Rows that are mostly prose, such as replies, each under a line of its other facts. */
export function Thread({
  related: { fields, keyOf },
  items,
  actionsOf,
}: {
  related: Related;
  items: object[];
  /** What stands at the end of a row's first line. */
  actionsOf?: ((item: object) => ReactNode) | undefined;
}): ReactElement {
  const translate = useTranslate();
  const wanted = useLocation().hash.slice(1);
  const current = wanted && keyOf ? items.findIndex((item) => keyOf(item) === wanted) : -1;
  const [asked, setAsked] = useState(SHOWN_AT_FIRST);
  const shown = Math.max(asked, current + 1);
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
          <li key={index} {...(index === current && { 'aria-current': true, ref: bringIntoView })}>
            <div className="byline">
              {draw(item, false, 'span')}
              {actionsOf?.(item)}
            </div>
            {draw(item, true, 'p')}
          </li>
        ))}
      </ol>
      {items.length > shown && (
        <Button size="small" sx={{ mt: 1 }} onClick={() => setAsked(shown + SHOWN_PER_CLICK)}>
          {translate('record.showMore', { count: Math.min(items.length - shown, SHOWN_PER_CLICK) })}
        </Button>
      )}
    </>
  );
}
