/** A campus's decisions and response times, for its charts. */
import { z } from 'zod';
import { endpointOf, endpoints, isByMembers } from '../../../src/dataProvider/endpoints.ts';
import type { JournalTrends } from '../../../src/dataProvider/journal/figures.ts';
import * as input from '../input.ts';
import type { Handler } from '../routes/call.ts';
import { listReadyReasons } from '../store/readyReasons.ts';
import type { Store } from '../store/Store.ts';
import { ACCOUNT_LISTS } from '../store/subject.ts';

const period = z.object({ from: input.instant, to: input.instant });

/** The scope, and the instants from and to, as `?1` to `?3`. */
type Period = [scope: string, from: string, to: string];

export const getTrends: Handler = ({ store, caller, query }): { data: JournalTrends } => {
  const { from, to } = period.parse(query);
  const asked: Period = [caller.scope, from, to];
  const first = store.db.get<{ at: string }>('SELECT at FROM entries WHERE +scope = ? ORDER BY at LIMIT 1', [
    caller.scope,
  ]);
  return {
    data: {
      since: first?.at ?? null,
      ...decisionsIn(store, asked),
      campusReasons: listReadyReasons(store, caller.scope).flatMap(({ reasons }) => reasons),
      approvals: approvalsIn(store, asked),
      ...responsesIn(store, asked),
    },
  };
};

/** Not the admins' own lists, such as security numbers and the watchlist. */
const MODERATED = JSON.stringify([
  ...ACCOUNT_LISTS,
  'people',
  ...Object.keys(endpoints).filter((name) => isByMembers(endpointOf(name))),
]);

// `+scope` keeps SQLite on the index of times.
const IN_PERIOD = '+scope = ?1 AND at >= ?2 AND at < ?3';

function decisionsIn({ db }: Store, asked: Period): Pick<JournalTrends, 'decisions' | 'unknown'> {
  type Tally = JournalTrends['decisions'][number] & { outcome: string };
  const tallies = db.all<Tally>(
    `SELECT substr(at, 1, 16) || 'Z' AS at, action, iif(action = 'delete', coalesce(reason, ''), '') AS reason, outcome,
       count(*) AS count
     FROM entries
     WHERE ${IN_PERIOD} AND action IN ('approve', 'reject', 'delete')
       AND resource IN (SELECT value FROM json_each(?4))
     GROUP BY 1, 2, 3, 4`,
    [...asked, MODERATED],
  );
  return {
    decisions: tallies.flatMap(({ outcome, ...tally }) => (outcome === 'done' ? tally : [])),
    unknown: tallies.reduce((sum, { outcome, count }) => sum + (outcome === 'unknown' ? count : 0), 0),
  };
}

const approvalsIn = ({ db }: Store, asked: Period): JournalTrends['approvals'] =>
  db.all(
    `SELECT at, recordId FROM entries
     WHERE ${IN_PERIOD} AND action = 'approve' AND outcome = 'done' AND subject LIKE 'account/%'
       AND NOT EXISTS (
         SELECT 1 FROM entries AS earlier
         WHERE earlier.scope = ?1 AND earlier.subject = entries.subject AND earlier.id < entries.id
           AND earlier.action = 'approve' AND earlier.outcome = 'done'
       )`,
    asked,
  );

/** A case that an admin began by themselves answers nobody, so only those with a report count. */
function responsesIn({ db }: Store, asked: Period): Pick<JournalTrends, 'responses' | 'untimedResponses'> {
  const cases = db.all<{ at: string | null; day: string | null }>(
    `SELECT respondedAt AS at, min(content ->> 'createdAt') AS day
     FROM cases JOIN caseReports ON caseId = cases.id AND leftPosition IS NULL
     WHERE cases.scope = ?1 AND (respondedAt IS NOT NULL OR state <> 'new' OR owner IS NOT NULL)
       AND coalesce(respondedAt, startedAt) >= ?2 AND coalesce(respondedAt, startedAt) < ?3
     GROUP BY cases.id`,
    asked,
  );
  const responses = cases.flatMap(({ at, day }) => (at ? { at, day } : []));
  return { responses, untimedResponses: cases.length - responses.length };
}
