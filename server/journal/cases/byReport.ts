/** Cases as the list of reports knows them: by a report's key. */
import type { SentState } from '../../../src/dataProvider/journal/caseFile.ts';
import type { Admin, Member } from '../store/admins.ts';
import type { Store } from '../store/Store.ts';
import { changeCase, refuseIfUnseen, startCase, type Change } from './changing.ts';
import { findLink, listLinks } from './evidence.ts';
import { findReport, setCopies, type Joining } from './reports.ts';

interface Link {
  resource: string;
  recordId: string;
  name: string;
}

export interface ReportCase {
  /** The report's key, which identical reports share. */
  id: string;
  caseId: string;
  reference: string;
  state: SentState;
  owner: Admin | null;
  links: Link[];
  /** How many identical reports there were when it was last changed. One more makes it new again. */
  reports: number;
  changedAt: string;
  changedBy: Admin;
}

export interface ReportCaseChange extends Pick<Change, 'state' | 'outcome' | 'owner' | 'link' | 'seen'> {
  unlink?: Omit<Link, 'name'>;
}

/** With `key`, only that report's. */
export function listReportCases({ db }: Store, scope: string, key?: string): ReportCase[] {
  const rows = db.values(
    `SELECT json_object(
       'id', key, 'caseId', CAST(number AS TEXT), 'reference', reference, 'state', state, 'owner', json(owner),
       'links', json((
         SELECT json_group_array(json_object('resource', resource, 'recordId', recordId, 'name', name))
         FROM caseLinks WHERE caseId = cases.id AND unlinkedAt IS NULL AND NOT isReply
       )),
       'reports', copies, 'changedAt', changedAt, 'changedBy', json(changedBy)
     )
     FROM caseReports JOIN cases ON cases.id = caseId
     WHERE caseReports.scope = ?1 AND leftPosition IS NULL AND (?2 IS NULL OR key = ?2) ORDER BY position`,
    [scope, key],
  );
  return rows.map(([json]) => JSON.parse(json as string) as ReportCase);
}

/** Starts the report's case, if it has none. */
export function changeReportCase(
  store: Store,
  member: Member,
  join: Joining & { copies: number },
  { unlink, ...change }: ReportCaseChange,
): ReportCase {
  const { key, copies } = join;
  const current = (): ReportCase => listReportCases(store, member.scope, key)[0] as ReportCase;
  const known = findReport(store, member.scope, key);
  if (!known) {
    startCase(store, member, { ...change, join });
    return current();
  }

  refuseIfUnseen(store, member, known.caseId, change, current);
  const links = listLinks(store, known.caseId);
  const unlinked = unlink && findLink(links, unlink);
  changeCase(store, member, known.caseId, {
    ...change,
    join,
    unlink: unlinked && String(links.indexOf(unlinked) + 1),
  });
  // A state that is set holds only for the reports that its admin could see.
  if (change.state !== undefined && copies < known.copies) setCopies(store, known, copies);
  return current();
}

/** So that the note outlives its report. A note overwrites nothing, so this refuses no colleague's change. */
export function startCaseForNote(store: Store, member: Member, join: Joining): void {
  if (findReport(store, member.scope, join.key)) return;
  store.db.run('UPDATE caseEvents SET position = NULL WHERE caseId = ?', [
    startCase(store, member, { join }),
  ]);
}
