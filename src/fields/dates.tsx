import type { Field } from './field.ts';

type WithDate<Source extends string> = Field<Record<Source, string | null>>;

/** A formatter is slow to make, so each is made once, on first use. */
function formatter(
  locale: string | undefined,
  options: Intl.DateTimeFormatOptions,
): (iso: string | null) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (iso) =>
    iso === null ? '' : (format ??= new Intl.DateTimeFormat(locale, options)).format(new Date(iso));
}

const usDay = formatter('en-US', { timeZone: 'UTC' });
const shortDate = formatter('en-US', { month: 'short', day: 'numeric', year: 'numeric' });
const clockTime = formatter('en-US', { timeStyle: 'short' });
const localDate = formatter(undefined, {});
const localTime = formatter(undefined, { timeStyle: 'short' });

/** A calendar day, which is the same in every time zone. */
export const day = <Source extends string>(source: Source, label: string): WithDate<Source> => ({
  source,
  label,
  width: '104px',
  text: (item) => usDay(item[source]),
  sortValue: (item) => (item[source] === null ? null : Date.parse(item[source])),
  sheetCell: ({ [source]: value }) => (value === null ? null : { day: value, text: usDay(value) }),
});

/** A moment, in the admin's time zone. */
export function instant<Source extends string>(
  source: Source,
  label: string,
  style: 'short' | 'local' = 'short',
): WithDate<Source> {
  const [date, time] = style === 'short' ? [shortDate, clockTime] : [localDate, localTime];
  const words = (iso: string | null): string => (iso === null ? '' : `${date(iso)}, ${time(iso)}`);
  return {
    ...day(source, label),
    width: '120px',
    text: (item) => words(item[source]),
    cell: (item) => (
      <>
        <span>{date(item[source])}</span> <small>{time(item[source])}</small>
      </>
    ),
    detail: (item) => words(item[source]),
    sheetCell: ({ [source]: value }) =>
      value === null ? null : { instant: new Date(value), text: words(value) },
  };
}
