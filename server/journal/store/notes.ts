import type { Value } from '../../sqlite/Connection.ts';
import type { Admin, Member } from './admins.ts';
import type { Store } from './Store.ts';
import { subjectOf } from './subject.ts';

export interface Note {
  id: number;
  at: string;
  admin: Admin;
  resource: string;
  recordId: string;
  text: string;
}

interface NewNote extends Pick<Note, 'resource' | 'recordId' | 'text'> {
  /** The console's name for one note, which stays the same when it tries again. */
  key?: string;
}

export function addNote(store: Store, { scope, admin }: Member, note: NewNote, date = new Date()): Note {
  const { resource, recordId, text, key } = note;
  const subject = subjectOf(resource, recordId);
  const clientKey = key && `${key} ${admin.id}`;
  // A text that was edited before the retry is another note, or the edit would be lost.
  const same = 'WHERE scope = ? AND subject = ? AND clientKey = ? AND text = ?';
  const [saved] = selectNotes(store, same, [scope, subject, clientKey, text]);
  if (saved) return saved;

  const at = date.toISOString();
  const { lastInsertRowid: id } = store.db.run(
    `INSERT INTO notes (scope, at, admin, resource, recordId, subject, position, text, clientKey)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [scope, at, JSON.stringify(admin), resource, recordId, subject, store.clock.next(), text, clientKey],
  );
  return { id, at, admin, resource, recordId, text };
}

/** Oldest first. */
export function listNotes(store: Store, scope: string, resource: string, recordIds: string[]): Note[] {
  return selectNotes(store, 'WHERE scope = ? AND subject IN (SELECT value FROM json_each(?)) ORDER BY id', [
    scope,
    JSON.stringify(recordIds.map((id) => subjectOf(resource, id))),
  ]);
}

function selectNotes({ db }: Store, clauses: string, params: Value[]): Note[] {
  const sql = `SELECT id, at, admin, resource, recordId, text FROM notes ${clauses}`;
  const rows = db.all<Omit<Note, 'admin'> & { admin: string }>(sql, params);
  return rows.map((row) => ({ ...row, admin: JSON.parse(row.admin) as Admin }));
}

export function hasNotesSince({ db }: Store, scope: string, since: number): boolean {
  return db.get('SELECT 1 FROM notes WHERE scope = ? AND position > ? LIMIT 1', [scope, since]) !== undefined;
}
