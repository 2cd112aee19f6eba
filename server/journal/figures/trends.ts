/** A campus's decisions and response times, for its charts. */
import { z } from 'zod';
import { endpointOf, endpoints, isByMembers } from '../../../src/dataProvider/endpoints.ts';
import type { JournalTrends, RemovalReason } from '../../../src/dataProvider/journal/figures.ts';
import { reasons as english } from '../../../src/i18n/en/reasons.ts';
import { reasons as hindi } from '../../../src/i18n/hi/reasons.ts';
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

/** Finds the ready reason that a reason begins with, in either language, since an admin may type on after one. */
function reasonSorter(store: Store, scope: string): (reason: string | null) => RemovalReason {
  const usual = [english, hindi].flatMap(({ ready }) => Object.entries(ready));
  const own = listReadyReasons(store, scope).flatMap(({ reasons }) => reasons);
  const known = [
    ...usual.map(([key, words]) => ({ words: words.toLowerCase(), kind: `usual:${key}` as const })),
    ...own.map((words) => ({ words: words.toLowerCase(), kind: `own:${words}` as const })),
  ].sort((one, other) => other.words.length - one.words.length);
  return (reason) => {
    if (!reason) return 'none';
    const typed = reason.toLowerCase();
    const match = known.find(({ words }) => typed.startsWith(words) && !/^[\p{L}\p{M}]/u.test(typed.slice(words.length)));
    return match?.kind ?? 'other';
  };
}

function decisionsIn(store: Store, asked: Period): Pick<JournalTrends, 'decisions' | 'unknown'> {
  type Tally = Omit<JournalTrends['decisions'][number], 'reason'> & {
    reason: string | null;
    outcome: string;
  };
  const kindOf = reasonSorter(store, asked[0]);
  const tallies = store.db.all<Tally>(
    `SELECT substr(at, 1, 16) || 'Z' AS at, action, iif(action = 'delete', reason, NULL) AS reason, outcome,
       count(*) AS count
     FROM entries
     WHERE ${IN_PERIOD} AND action IN ('approve', 'reject', 'delete')
       AND resource IN (SELECT value FROM json_each(?4))
     GROUP BY 1, 2, 3, 4`,
    [...asked, MODERATED],
  );
  return {
    decisions: tallies.flatMap(({ outcome, reason, ...tally }) =>
      outcome === 'done' ? { ...tally, reason: kindOf(reason) } : [],
    ),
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
