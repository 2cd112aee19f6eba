/** The day of each report that the watch has seen. A report has no case until it is touched, so nothing else has its age. */
import { day } from '../../../src/dataProvider/values.ts';
import { dayOf } from '../../journal/cases/days.ts';
import type { Store } from '../../journal/store/Store.ts';
import type { Reading } from '../part.ts';

/** Without a rowid, which would give the order in which they came. */
export const REPORT_DAYS_TABLE = `
  CREATE TABLE reportDays (
    scope TEXT NOT NULL,
    id TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (scope, id)
  ) WITHOUT ROWID;
`;

/** One that the platform does not date gets the day on which it was first seen. */
export function keepReportDays({ store: { db }, scope, rows, gone }: Reading): void {
  const today = dayOf(new Date());
  db.run('INSERT OR IGNORE INTO reportDays SELECT ?, value ->> 0, value ->> 1 FROM json_each(?)', [
    scope,
    JSON.stringify(rows.map(({ id, createdAt }) => [id, day(createdAt) ?? today])),
  ]);
  db.run('DELETE FROM reportDays WHERE scope = ? AND id IN (SELECT value FROM json_each(?))', [
    scope,
    JSON.stringify(gone),
  ]);
}

export const reportDaysOf = ({ db }: Store, scope: string): Map<string, string> =>
  new Map(db.values('SELECT id, day FROM reportDays WHERE scope = ?', [scope]) as [string, string][]);
