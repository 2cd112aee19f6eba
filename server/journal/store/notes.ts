import type { Admin, Member } from './admins.ts';
import type { Store } from './open.ts';
import { subjectOf } from './subject.ts';

export interface Note {
  id: number;
  at: string;
  admin: Admin;
  resource: string;
  recordId: string;
  text: string;
}

type NewNote = Pick<Note, 'resource' | 'recordId' | 'text'>;

export function addNote(
  { db, clock }: Store,
  { scope, admin }: Member,
  note: NewNote,
  date = new Date(),
): Note {
  const { resource, recordId, text } = note;
  const at = date.toISOString();
  const { lastInsertRowid: id } = db.run(
    `INSERT INTO notes (scope, at, admin, resource, recordId, subject, position, text)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    [scope, at, JSON.stringify(admin), resource, recordId, subjectOf(resource, recordId), clock.next(), text],
  );
  return { id, at, admin, resource, recordId, text };
}

/** Oldest first. */
export function listNotes({ db }: Store, scope: string, resource: string, recordIds: string[]): Note[] {
  const rows = db.all<Omit<Note, 'admin'> & { admin: string }>(
    `SELECT id, at, admin, resource, recordId, text FROM notes
     WHERE scope = ? AND subject IN (SELECT value FROM json_each(?)) ORDER BY id`,
    [scope, JSON.stringify(recordIds.map((id) => subjectOf(resource, id)))],
  );
  return rows.map((row) => ({ ...row, admin: JSON.parse(row.admin) as Admin }));
}

export function hasNotesSince({ db }: Store, scope: string, since: number): boolean {
  return db.get('SELECT 1 FROM notes WHERE scope = ? AND position > ? LIMIT 1', [scope, since]) !== undefined;
}
