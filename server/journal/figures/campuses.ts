/** How each campus is being looked after, in counts and days. */
import type { CampusHealth } from '../../../src/dataProvider/journal/figures.ts';
import { sharedKeyOf } from '../../../src/dataProvider/rowKeys.ts';
import { untakenReports } from '../../watch/reports.ts';
import { watchStateOf } from '../../watch/store/accounts.ts';
import { reportDaysOf } from '../../watch/store/reportDays.ts';
import { dayOf } from '../cases/days.ts';
import { findReport } from '../cases/reports.ts';
import type { Handler } from '../routes/call.ts';
import { listAdmins } from '../store/admins.ts';
import { DAY_MS } from '../store/erasing.ts';
import type { Store } from '../store/Store.ts';

export const getCampuses: Handler = ({ store }): { data: CampusHealth[] } => {
  const today = Date.parse(dayOf(new Date()));
  const daysSince = (day: string): number => Math.max(0, (today - Date.parse(day)) / DAY_MS);
  const data = lastActions(store).flatMap(({ scope, at }) => {
    const [, universityId = null, emailDomain = null] =
      /^(?:university:(.+)|domain:(.+))$/s.exec(scope) ?? [];
    if (!universityId && !emailDomain) return [];
    const days = untouchedDays(store, scope).sort();
    const oldest = days.find(Boolean);
    return {
      universityId,
      emailDomain,
      daysSinceAction: at ? daysSince(dayOf(new Date(at))) : null,
      untouched: days.length,
      oldestUntouchedDays: oldest ? daysSince(oldest) : null,
      watch: watchStateOf(store, scope),
    };
  });
  return { data };
};

/** For every scope that the journal knows. What a watch account does, such as a roster's approvals, is no admin's act. */
const lastActions = ({ db }: Store): { scope: string; at: string | null }[] =>
  db.all(
    `SELECT scope, max(iif(adminId IN (SELECT adminId FROM watchAccounts), NULL, at)) AS at FROM (
       SELECT scope, adminId, max(at) AS at FROM entries WHERE outcome <> 'refused' GROUP BY +scope, adminId
       UNION ALL SELECT scope, admin ->> 'id', at FROM notes
       UNION ALL SELECT scope, admin ->> 'id', at FROM caseEvents JOIN cases ON cases.id = caseId
       UNION ALL SELECT scope, NULL, NULL FROM watchAccounts
     ) GROUP BY scope`,
  );

/** The day on which each thing that nobody has taken came in. It is empty until the watch has read that report again. */
function untouchedDays(store: Store, scope: string): string[] {
  const present = JSON.stringify(listAdmins(store, scope).map(({ id }) => id));
  const cases = store.db.all<{ id: number; arrivedDay: string }>(
    `SELECT id, arrivedDay FROM cases WHERE scope = ? AND state = 'new'
       AND (owner IS NULL OR owner ->> 'id' NOT IN (SELECT value FROM json_each(?)))`,
    [scope, present],
  );
  const counted = new Set<number | undefined>(cases.map(({ id }) => id));
  const days = reportDaysOf(store, scope);
  const reports = untakenReports(store, scope).filter(
    (id) => !counted.has(findReport(store, scope, sharedKeyOf(id))?.caseId),
  );
  return [...cases.map(({ arrivedDay }) => arrivedDay), ...reports.map((id) => days.get(id) ?? '')];
}
