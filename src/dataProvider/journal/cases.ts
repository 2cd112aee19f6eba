import type { Http } from '../http.ts';
import { count, instant, list, number, reference, shape, text } from '../values.ts';
import { asWholeList, rowsOf, withId, type Calls } from './call.ts';
import { colleague } from './entries.ts';

export type CaseState = 'new' | 'in progress' | 'closed';

const SENT_STATES: Record<CaseState, string> = { new: 'new', 'in progress': 'inProgress', closed: 'closed' };

const readLink = shape({ resource: text, recordId: text, name: text });
export type CaseLink = ReturnType<typeof readLink>;

const readCase = reference({
  state: (sent): CaseState => (sent === 'inProgress' ? 'in progress' : sent === 'closed' ? sent : 'new'),
  /** Its id is empty when the case has no owner. */
  owner: colleague,
  links: list(readLink),
  /** How many identical reports there were when it was last changed. */
  reports: count,
  changedAt: instant,
  changedBy: colleague,
});
/** Its id is the key that identical reports share. */
export type Case = ReturnType<typeof readCase>;

/** What `update` takes: the number of reports, and any of the rest. */
export type CaseChange = {
  reports: number;
  state?: CaseState;
  owner?: string | null;
  link?: CaseLink;
  unlink?: Omit<CaseLink, 'name'>;
  /** The `position` of the list that was shown. A colleague's later change then refuses this one. */
  seen?: number | undefined;
};

export interface CaseList {
  data: Case[];
  total: number;
  meta: { position: number | undefined };
}

/** A case is new again once there are more identical reports than it was last changed for. */
export const stateOf = (kept: Case | undefined, reports: number): CaseState =>
  kept && reports <= kept.reports ? kept.state : 'new';

/** Only cases that somebody has touched are listed. */
export async function readCases(http: Http, signal: AbortSignal | undefined): Promise<CaseList> {
  const reply = await http.read('/cases', { signal });
  return {
    ...asWholeList(rowsOf(reply, readCase)),
    meta: { position: number(reply.journalPosition) ?? undefined },
  };
}

export const cases = (http: Http): Calls => ({
  getList: ({ signal }) => readCases(http, signal),
  async update({ id, data }) {
    const { state, ...rest } = data as CaseChange;
    const body = { ...rest, state: state && SENT_STATES[state] };
    return { data: readCase((await http.send('PUT', withId('/cases/{id}', id), { body })).data, '') };
  },
});
