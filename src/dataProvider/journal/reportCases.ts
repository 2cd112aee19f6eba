import type { Http } from '../http.ts';
import { count, instant, list, number, reference, shape, text } from '../values.ts';
import { asWholeList, rowsOf, withId, type Calls } from './call.ts';
import type { CaseState } from './caseFile.ts';
import { readState, sentState } from './cases.ts';
import { colleague } from './entries.ts';

const readLink = shape({ resource: text, recordId: text, name: text });
export type CaseLink = ReturnType<typeof readLink>;

const readCase = reference({
  /** The id of its case in the `cases` resource. */
  caseId: text,
  reference: text,
  state: readState,
  /** Its id is empty when the case has no owner. */
  owner: colleague,
  links: list(readLink),
  /** How many identical reports there were when it was last changed. */
  reports: count,
  changedAt: instant,
  changedBy: colleague,
});
/** Its id is the key that identical reports share. */
export type ReportCase = ReturnType<typeof readCase>;

/** What `update` takes: the number of reports, and any of the rest. */
export type ReportCaseChange = {
  reports: number;
  state?: CaseState;
  owner?: string | null;
  link?: CaseLink;
  unlink?: Omit<CaseLink, 'name'>;
  /** The `position` of the list that was shown. A colleague's later change then refuses this one. */
  seen?: number | undefined;
};

export interface ReportCaseList {
  data: ReportCase[];
  total: number;
  meta: { position: number | undefined };
}

/** A case is new again once there are more identical reports than it was last changed for. */
export const stateOf = (kept: ReportCase | undefined, reports: number): CaseState =>
  kept && reports <= kept.reports ? kept.state : 'new';

/** Only cases that somebody has touched are listed. */
export async function readCases(http: Http, signal: AbortSignal | undefined): Promise<ReportCaseList> {
  const reply = await http.read('/cases', { signal });
  return {
    ...asWholeList(rowsOf(reply, readCase)),
    meta: { position: number(reply.journalPosition) ?? undefined },
  };
}

/** Cases by the keys of their reports, which is how the list of reports knows them. */
export const reportCases = (http: Http): Calls => ({
  getList: ({ signal }) => readCases(http, signal),
  async update({ id, data }) {
    const { state, ...rest } = data as ReportCaseChange;
    const body = { ...rest, state: sentState(state) };
    return { data: readCase((await http.send('PUT', withId('/cases/{id}', id), { body })).data, '') };
  },
});
