import { DAY_MS } from '../store/erasing.ts';

/** As YYYY-MM-DD, in the server's time zone, which is taken to be the campus's. */
export const dayOf = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
