import { formatValue } from 'hucre';

/** Excel's own precision, and never an exponent: a long number is likely to be a phone number. */
const PLAIN_NUMBER = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 15 });

/** What a number format says besides its codes: quoted and escaped text, colours, conditions and locales. */
const LITERALS = /"[^"]*"|\\.|\[[^\]]*\]/g;

/** A workbook's value as text. `format` is the cell's number format. */
export function cellText(
  value: string | number | boolean | Date,
  format = 'General',
  is1904 = false,
): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'number' ? numberText(value, format) : dateText(value, format, is1904);
}

/** A mask such as `000-0000` is part of a phone number. A format that groups or rounds is not part of an amount. */
function numberText(value: number, format: string): string {
  const isMask = format !== 'General' && !/[.,%/]|E[+-]/i.test(format.replace(LITERALS, ''));
  return isMask && Number.isSafeInteger(value) && value >= 0
    ? formatValue(value, format.replace(/General/gi, '0'))
    : PLAIN_NUMBER.format(value);
}

/** A date is given as ISO, whatever order it is shown in. Excel's have no time zone, and arrive as UTC. */
function dateText(date: Date, format: string, is1904: boolean): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  // A number that is formatted as a date by mistake can be out of range. Excel shows it like this too.
  if (!(rounded.getUTCFullYear() <= 9999)) return '########';
  const isTimeOnly = !/[dy]/i.test(format.replace(LITERALS, ''));
  if (isTimeOnly) return formatValue(rounded, format, { is1904 });
  return rounded
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$/, '')
    .replace('T', ' ');
}
