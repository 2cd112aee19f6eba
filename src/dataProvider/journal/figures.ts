/** What the journal tells in figures. */
import type { Http } from '../http.ts';
import { rowsOf, withQuery } from './call.ts';
import { dataIn, type WatchState } from './watch.ts';

export interface JournalTrends {
  /** When the campus's first entry was made. */
  since: string | null;
  /** On accounts, posts and events, counted by the minute. Only a delete has its reason, as it was typed. */
  decisions: { at: string; action: 'approve' | 'reject' | 'delete'; reason: string; count: number }[];
  /** How many more may or may not have been carried out. */
  unknown: number;
  /** The ready reasons that the campus has written. */
  campusReasons: string[];
  /** Each account's first approval. The journal does not know when they signed up. */
  approvals: { at: string; recordId: string }[];
  /** When a report's case first got an owner or left `new`. `day` is the report's, if it has one. */
  responses: { at: string; day: string | null }[];
  /** Cases begun in the period that were taken up at a time which the journal does not have. */
  untimedResponses: number;
}

/** All that a super admin gets of a campus's journal. */
export interface CampusHealth {
  /** The journal knows a campus by one of these two. */
  universityId: string | null;
  emailDomain: string | null;
  daysSinceAction: number | null;
  /** Cases that nobody has taken, and the reports without a case that the watch has seen. */
  untouched: number;
  oldestUntouchedDays: number | null;
  watch: WatchState;
}

interface Abortable {
  signal?: AbortSignal | undefined;
}

export interface FigureCalls {
  /** For college admins. It takes ISO instants: `from` is included and `to` is not. */
  getTrends(period: { from: string; to: string } & Abortable): Promise<{ data: JournalTrends }>;
  /** For super admins. */
  getCampusHealth(params?: Abortable): Promise<{ data: CampusHealth[] }>;
}

export const figureCalls = (http: Http): FigureCalls => ({
  getTrends: async ({ from, to, signal }) =>
    dataIn(await http.read(withQuery('/trends', { from, to }), { signal })),
  getCampusHealth: async ({ signal } = {}) => ({
    data: rowsOf(await http.read('/campuses', { signal }), (sent) => sent as CampusHealth),
  }),
});
