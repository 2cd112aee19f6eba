import type { Http } from '../http.ts';
import { count, instant, list, reference, shape, text } from '../values.ts';
import { asWholeList, rowsOf, withId, type Calls } from './call.ts';
import { colleague } from './entries.ts';

export const CASE_STATES = ['new', 'inProgress', 'closed'] as const;
export type CaseState = (typeof CASE_STATES)[number];

const readLink = shape({ resource: text, recordId: text, name: text });
export type CaseLink = ReturnType<typeof readLink>;

const readCase = reference({
  state: (value): CaseState => CASE_STATES.find((state) => state === value) ?? 'new',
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
  unlink?: CaseLink;
  /** The journal's position when the case was read. A colleague's later change then refuses this one. */
  seen?: number | undefined;
};

/** Only cases that somebody has touched are listed. */
export const cases = (http: Http): Calls => ({
  getList: async ({ signal }) => asWholeList(await readCases(http, signal)),
  update: async ({ id, data }) => ({
    data: readCase((await http.send('PUT', withId('/cases/{id}', id), { body: data })).data, ''),
  }),
});

export const readCases = async (http: Http, signal: AbortSignal | undefined): Promise<Case[]> =>
  rowsOf(await http.read('/cases', { signal }), readCase);
