import type { CaseState, Category } from './caseFile.ts';

export const REPORTS = 'anonymous-reports';

/** The `owner` filter's value for cases without one. */
export const NO_OWNER = 'Nobody';

/** What the journal adds to a report. */
export interface CaseFields {
  /** Empty when the journal could not be read. */
  state: CaseState | '';
  /** The owner's name, with their email if another owner has that name too. */
  owner: string;
  /** How many identical reports there are, this one included. */
  copies: number;
  /** It holds an urgent word or phrase of the watchlist. */
  isUrgent: boolean;
}

const DAY_MS = 86_400_000;

/** A report without a case has no category and may be of any, so it is allowed the fewest days that one allows. */
export const isNeglected = (
  arrivedDay: string,
  today: string,
  categories: Pick<Category, 'days'>[],
): boolean =>
  (Date.parse(today) - Date.parse(arrivedDay)) / DAY_MS > Math.min(...categories.map(({ days }) => days));
