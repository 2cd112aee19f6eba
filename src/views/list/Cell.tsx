import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import { shorten, UNKNOWN } from '../../ui/words.ts';

/** In characters. A value up to the first stays on one line, and one past the second may be cut. */
const SHORT = 16;
const LONG = 70;
/** More than any cell can show. The drawer has the rest. */
const MOST = 300;
const WIDTH_STEP = 80;
/** Such as a link, which has to be broken anywhere. An email has its own place to break. */
const LONG_WORD = /^[^@]*[^\s@]{28}[^@]*$/;
const PHONE_NUMBER = /^[\d+() -]{1,20}$/;

interface CellProps {
  field: Field;
  row: Row;
  /** These two have their own places on a phone. */
  part?: 'name' | 'status' | undefined;
  wrap?: ((content: ReactNode) => ReactNode) | undefined;
}

function sizeOf({ kind, isLong }: Field, text: string): string {
  if (isLong) return 'prose';
  if (kind === 'date' || kind === 'number') return kind;
  if (text.length > LONG || LONG_WORD.test(text)) return 'long';
  if (PHONE_NUMBER.test(text)) return 'digits';
  return text.length <= SHORT ? 'short' : '';
}

/** A phone shows no labels, so it has only the values that explain themselves, prices and dates first. */
function placeOnPhone({ kind, isLong, mayBeAbsent, onPhone }: Field, text: string): string {
  if (onPhone === 'always') return 'fact lead whole';
  if (onPhone === 'first' && text !== '') return 'fact lead';
  if (onPhone === 'uncut' && text !== '') return 'fact uncut';
  if (onPhone === 'never' || isLong || /^[\d,]{0,5}$/.test(text)) return '';
  return (kind === 'date' || kind === 'number') && !mayBeAbsent ? 'fact lead' : 'fact';
}

export function Cell({ field, row, part, wrap }: CellProps): ReactElement {
  const text = shorten(field.text(row), MOST);
  const size = sizeOf(field, text);
  const { width = 1 } = field;
  const isCut = size === 'prose' || size === 'long';
  const value = text === '' ? undefined : (field.cell?.(row) ?? text);
  const content =
    typeof value === 'string' ? (
      <span className="text" dir="auto">
        {value}
      </span>
    ) : (
      // A page that turns hands its cells on to other rows, and a component must not take its state along.
      <Fragment key={row.id}>{value ?? UNKNOWN}</Fragment>
    );
  return (
    <td
      className={`${size} ${part ?? placeOnPhone(field, text)}`}
      style={isCut ? { maxWidth: typeof width === 'number' ? width * WIDTH_STEP : width } : undefined}
      title={isCut || size === 'date' ? text : undefined}
    >
      {wrap ? wrap(content) : content}
    </td>
  );
}
