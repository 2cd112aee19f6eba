import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { Value } from '../../sqlite/Connection.ts';
import type { Admin, Member } from './admins.ts';
import type { Store } from './Store.ts';
import { subjectOf } from './subject.ts';
import { hasEveryWord, soughtWords, wordsColumn } from './words.ts';

/** The `resource` of a note on a case, whose `recordId` is the case's number. */
export const CASES = 'cases';

export interface Note {
  id: number;
  at: string;
  admin: Admin;
  resource: string;
  recordId: string;
  text: string;
  withdrawnAt: string | null;
}

interface NewNote extends Pick<Note, 'resource' | 'recordId' | 'text'> {
  /** The console's name for one note, which stays the same when it tries again. */
  key?: string;
}

/** SQL for the row id of the case that a note is on, itself or through its report. */
export const CASE_OF_NOTE = `iif(resource = '${CASES}',
  (SELECT own.id FROM cases AS own WHERE own.scope = notes.scope AND own.number = notes.recordId),
  (SELECT caseId FROM caseReports AS report
   WHERE report.scope = notes.scope AND report.subject = notes.subject
     AND (leftPosition IS NULL OR leftPosition >= notes.position)
   ORDER BY report.id DESC LIMIT 1))`;

export function addNote(store: Store, { scope, admin }: Member, note: NewNote, date = new Date()): Note {
  const { resource, recordId, text, key } = note;
  const subject = subjectOf(resource, recordId);
  const clientKey = key && `${key} ${admin.id}`;
  // A text that was edited before the retry is another note, or the edit would be lost.
  const same = 'WHERE scope = ? AND subject = ? AND clientKey = ? AND text = ?';
  const [saved] = selectNotes(store, same, [scope, subject, clientKey, text]);
  if (saved) return saved;

  const [at, by] = [date.toISOString(), JSON.stringify(admin)];
  const { lastInsertRowid: id } = store.db.run(
    `INSERT INTO notes (scope, at, admin, resource, recordId, subject, position, text, words, clientKey)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [scope, at, by, resource, recordId, subject, store.clock.next(), text, wordsColumn(text), clientKey],
  );
  return { id, at, admin, resource, recordId, text, withdrawnAt: null };
}

export function withdrawNote(store: Store, { scope, admin }: Member, id: number, date = new Date()): Note {
  const [note] = selectNotes(store, 'WHERE id = ? AND scope = ?', [id, scope]);
  if (!note) throw new Refusal(404, phrase('journal.noNote'));
  if (note.admin.id !== admin.id) throw new Refusal(403, phrase('journal.othersNote'));
  if (note.withdrawnAt) return note;

  const withdrawnAt = date.toISOString();
  const values = [withdrawnAt, store.clock.next(), id];
  store.db.run('UPDATE notes SET withdrawnAt = ?, withdrawnPosition = ? WHERE id = ?', values);
  return { ...note, withdrawnAt };
}

/** Oldest first. A case has its reports' notes too, and a report those of its case. */
export function listNotes(store: Store, scope: string, resource: string, recordIds: string[]): Note[] {
  const clauses = `WHERE id IN (
    WITH asked (subject) AS (SELECT value FROM json_each(?2)),
    theirCases (id) AS (
      SELECT id FROM cases WHERE scope = ?1
        AND number IN (SELECT substr(subject, ${CASES.length + 2}) FROM asked WHERE subject GLOB '${CASES}/*')
      UNION SELECT caseId FROM caseReports WHERE scope = ?1 AND subject IN asked AND leftPosition IS NULL
    ),
    wanted (subject, lastPosition) AS (
      SELECT subject, NULL FROM asked
      UNION SELECT '${CASES}/' || number, NULL FROM cases WHERE id IN theirCases
      UNION SELECT subject, leftPosition FROM caseReports WHERE caseId IN theirCases
    )
    SELECT id FROM wanted CROSS JOIN notes ON scope = ?1 AND notes.subject = wanted.subject
    WHERE lastPosition IS NULL OR position <= lastPosition
  ) ORDER BY id`;
  return selectNotes(store, clauses, [scope, JSON.stringify(recordIds.map((id) => subjectOf(resource, id)))]);
}

/** Newest first, each with the number of its case, if it is on one. */
export function searchNotes(
  store: Store,
  scope: string,
  { q, page, limit }: { q: string; page: number; limit: number },
): { data: Note[]; total: number } {
  const where = `WHERE scope = ? AND ${hasEveryWord('words')}`;
  const values = [scope, soughtWords(q)];
  const caseId = `, (SELECT CAST(number AS TEXT) FROM cases WHERE cases.id = ${CASE_OF_NOTE}) AS caseId`;
  return {
    data: selectNotes(
      store,
      `${where} ORDER BY id DESC LIMIT ? OFFSET ?`,
      [...values, limit, (page - 1) * limit],
      caseId,
    ),
    total:
      store.db.get<{ total: number }>(`SELECT count(*) AS total FROM notes ${where}`, values)?.total ?? 0,
  };
}

function selectNotes({ db }: Store, clauses: string, params: Value[], moreColumns = ''): Note[] {
  const sql = `SELECT id, at, admin, resource, recordId, text, withdrawnAt ${moreColumns} FROM notes ${clauses}`;
  const rows = db.all<Omit<Note, 'admin'> & { admin: string }>(sql, params);
  return rows.map((row) => ({ ...row, admin: JSON.parse(row.admin) as Admin }));
}

export function hasNotesSince({ db }: Store, scope: string, since: number): boolean {
  const sql = `SELECT 1 FROM notes WHERE scope = ?1 AND position > ?2
    UNION ALL SELECT 1 FROM notes WHERE scope = ?1 AND withdrawnPosition > ?2 LIMIT 1`;
  return db.get(sql, [scope, since]) !== undefined;
}
