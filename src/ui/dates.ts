import { wordsLocale } from '../i18n/index.ts';

export type DateFormat = (iso: string) => string;

/**
 * Dates in the console's language. `english` fixes how English writes them, which is otherwise as in the admin's
 * region. A formatter is slow to make, so each is made once, on first use.
 */
export function dateFormat(english: string | undefined, options: Intl.DateTimeFormatOptions): DateFormat {
  const formats: Record<string, Intl.DateTimeFormat> = {};
  return (iso) => {
    const locale = wordsLocale(english);
    return (formats[locale] ??= new Intl.DateTimeFormat(locale, options)).format(new Date(iso));
  };
}

/** The day of a moment, in the admin's time zone. */
export const formatDate = dateFormat(undefined, { dateStyle: 'medium' });
/** A calendar day, which is the same in every time zone. */
export const formatDay = dateFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
export const formatTime = dateFormat(undefined, { timeStyle: 'short' });
export const formatInstant: DateFormat = (iso) => `${formatDate(iso)}, ${formatTime(iso)}`;
