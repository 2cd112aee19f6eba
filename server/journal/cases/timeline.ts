/** What has happened to a case, and who has looked at it. Rows are only ever added. */
import type {
  CaseEvent,
  CaseFile,
  Happening,
  SentState,
} from '../../../src/dataProvider/journal/caseFile.ts';
import type { Admin } from '../store/admins.ts';
import type { Store } from '../store/Store.ts';
import { dayOf } from './days.ts';

export function addEvent(
  { db, clock }: Store,
  caseId: number,
  admin: Admin,
  happening: Happening<SentState>,
  date = new Date(),
): void {
  const [at, by] = [date.toISOString(), JSON.stringify(admin)];
  const position = happening.kind === 'printed' || happening.kind === 'exported' ? null : clock.next();
  const values = [caseId, at, by, position, JSON.stringify(happening)];
  db.run('INSERT INTO caseEvents (caseId, at, admin, position, happening) VALUES (?, ?, ?, ?, ?)', values);
  if (position === null) return;
  db.run('UPDATE cases SET changedAt = ?, changedBy = ?, position = ? WHERE id = ?', [
    at,
    by,
    position,
    caseId,
  ]);
}

export function listEvents({ db }: Store, caseId: number): CaseEvent<SentState>[] {
  const sql = 'SELECT at, admin, happening FROM caseEvents WHERE caseId = ? ORDER BY id';
  return db.all<Record<'at' | 'admin' | 'happening', string>>(sql, [caseId]).map((row, index) => ({
    id: String(index + 1),
    at: row.at,
    admin: JSON.parse(row.admin) as Admin,
    ...(JSON.parse(row.happening) as Happening<SentState>),
  }));
}

/** The latest admin but this one to change the case after a position. The watch only marks it as urgent, and is none. */
export function colleagueSince({ db }: Store, caseId: number, me: Admin, seen: number): Admin | undefined {
  const row = db.get<{ admin: string }>(
    `SELECT admin FROM caseEvents WHERE caseId = ? AND position > ? AND admin ->> 'id' NOT IN (?, 'watch')
     ORDER BY id DESC LIMIT 1`,
    [caseId, seen, me.id],
  );
  return row && (JSON.parse(row.admin) as Admin);
}

export function hasOpenedToday({ db }: Store, caseId: number, admin: Admin): boolean {
  const sql = 'SELECT 1 FROM caseOpenings WHERE caseId = ? AND day = ? AND adminId = ?';
  return db.get(sql, [caseId, dayOf(new Date()), admin.id]) !== undefined;
}

export function addOpening({ db }: Store, caseId: number, admin: Admin, date = new Date()): void {
  const values = [caseId, dayOf(date), admin.id, JSON.stringify(admin)];
  db.run('INSERT OR IGNORE INTO caseOpenings VALUES (?, ?, ?, ?)', values);
}

export function listOpenings({ db }: Store, caseId: number): CaseFile['openings'] {
  const sql = `SELECT day, json_group_array(json(admin)) AS admins FROM caseOpenings WHERE caseId = ?
    GROUP BY day ORDER BY day`;
  return db
    .all<{ day: string; admins: string }>(sql, [caseId])
    .map(({ day, admins }) => ({ day, admins: JSON.parse(admins) as Admin[] }));
}
