export type DateFormat = (iso: string) => string;

/** A formatter is slow to make, so each is made once, on first use. */
export function dateFormat(locale: string | undefined, options: Intl.DateTimeFormatOptions): DateFormat {
  let format: Intl.DateTimeFormat | undefined;
  return (iso) => (format ??= new Intl.DateTimeFormat(locale, options)).format(new Date(iso));
}

/** The day of a moment, in the admin's locale and time zone. */
export const formatDate = dateFormat(undefined, { dateStyle: 'medium' });
/** A calendar day, which is the same in every time zone. */
export const formatDay = dateFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
export const formatTime = dateFormat(undefined, { timeStyle: 'short' });
export const formatInstant: DateFormat = (iso) => `${formatDate(iso)}, ${formatTime(iso)}`;
