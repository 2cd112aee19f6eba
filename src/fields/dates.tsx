import * as read from '../dataProvider/values.ts';
import { formatDate, formatDay, formatTime, type DateFormat } from '../ui/dates.ts';
import type { Field, FieldOptions } from './field.ts';
import { inputOf, refusal } from './input.ts';

type Dated<Source extends string> = Record<Source, string | null>;

interface DateOptions extends FieldOptions {
  /** Writes the day, in place of the format that all other dates share. */
  format?: DateFormat;
}

// A date such as 3/5/2026 is two different days, so only the ISO order is taken.
const isDay = (text: string): boolean => read.day(text) === text;
const isMoment = (text: string): boolean =>
  /^.{10}[T ]\d\d:\d\d/.test(text) && isDay(text.slice(0, 10)) && read.instant(text) !== null;

function toLocalInput(iso: string | null): string {
  if (!iso) return '';
  const offsetMs = new Date(iso).getTimezoneOffset() * 60_000;
  return new Date(Date.parse(iso) - offsetMs).toISOString().slice(0, 16);
}

/** A calendar day, which is the same in every time zone. */
export const day = <Source extends string>(
  source: Source,
  label: string,
  { width = '104px', format = formatDay, ...options }: DateOptions = {},
): Field<Dated<Source>> => ({
  source,
  label,
  width,
  kind: 'date',
  text: ({ [source]: value }) => (value ? format(value) : ''),
  sortValue: ({ [source]: value }) => (value ? Date.parse(value) : null),
  sheetCell: ({ [source]: value }) => (value ? { day: value, text: format(value) } : null),
  input: inputOf<Dated<Source>>(
    label,
    {
      control: { kind: 'date' },
      check: (text) => (isDay(text) ? undefined : refusal('fields.notADay', label)),
      format: (item) => item[source] ?? '',
      parse: String,
    },
    options,
  ),
});

/** A moment, in the admin's time zone. */
export function instant<Source extends string>(
  source: Source,
  label: string,
  { width = '120px', format = formatDate, ...options }: DateOptions = {},
): Field<Dated<Source>> {
  const words = (iso: string | null): string => (iso ? `${format(iso)}, ${formatTime(iso)}` : '');
  return {
    ...day(source, label, { width }),
    text: (item) => words(item[source]),
    cell: ({ [source]: value }) =>
      value && (
        <>
          <span>{format(value)}</span> <small>{formatTime(value)}</small>
        </>
      ),
    detail: (item) => words(item[source]),
    sheetCell: ({ [source]: value }) => (value ? { instant: new Date(value), text: words(value) } : null),
    input: inputOf<Dated<Source>>(
      label,
      {
        control: { kind: 'datetime-local' },
        check: (text) => (isMoment(text) ? undefined : refusal('fields.notAMoment', label)),
        format: (item) => toLocalInput(item[source]),
        parse: read.instant,
      },
      options,
    ),
  };
}

type Created = Field<{ createdAt: string | null }>;

/** When a record came. Its column has the day, and the drawer and exports have the time too. */
export const createdAt = (label: string): Created => ({
  ...instant('createdAt', label),
  cell: (item) => item.createdAt && formatDate(item.createdAt),
  mayBeAbsent: true,
});

/** For records whose time of day must not be known. */
export const createdOn = (label: string): Created => ({ ...day('createdAt', label), mayBeAbsent: true });
