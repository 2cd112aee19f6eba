/** Days are YYYY-MM-DD, in the admin's time zone. */

const DAY_MS = 24 * 60 * 60 * 1000;
export const MAX_YEARS = 20;
const USUAL_WEEKS = 16;

/** Both days are included. */
export interface Range {
  from: string;
  to: string;
}

const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** A date without a time is that day in every zone. */
export function dayOf(date: string | Date): string {
  if (typeof date === 'string' && date.length === 10) return date;
  const moment = new Date(date);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const mondayOf = (day: string): string => daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7));

/** About a term, up to today. */
export function usualRange(): Range {
  const to = dayOf(new Date());
  return { from: daysAfter(mondayOf(to), -7 * (USUAL_WEEKS - 1)), to };
}

const isDay = (day: string): boolean =>
  /^[12]\d{3}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) && daysAfter(day, 0) === day;

export function faultOf({ from, to }: Range): 'noDate' | 'backwards' | 'tooLong' | undefined {
  if (!isDay(from) || !isDay(to)) return 'noDate';
  if (from > to) return 'backwards';
  return daysBetween(from, to) > MAX_YEARS * 366 ? 'tooLong' : undefined;
}

/** Monday to Sunday. The first and the last are cut to the range. */
export function weeksOf({ from, to }: Range): Range[] {
  const weeks: Range[] = [];
  for (let monday = mondayOf(from); monday <= to; monday = daysAfter(monday, 7)) {
    const sunday = daysAfter(monday, 6);
    weeks.push({ from: monday < from ? from : monday, to: sunday > to ? to : sunday });
  }
  return weeks;
}

const midnightOf = (day: string): string => new Date(`${day}T00:00`).toISOString();

/** From the first day's midnight up to the one that ends the last. */
export const instantsOf = ({ from, to }: Range): { from: string; to: string } => ({
  from: midnightOf(from),
  to: midnightOf(daysAfter(to, 1)),
});

export const timeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
