import type { Fields } from '../fields.ts';
import type { Store } from './open.ts';
import { indexEntry } from './terms.ts';

export function findCopy({ db }: Store, entryId: number): Fields | null {
  const row = db.get<{ content: string }>('SELECT content FROM copies WHERE entryId = ?', [entryId]);
  return row ? (JSON.parse(row.content) as Fields) : null;
}

/** Erases up to `limit` copies made by `until`, with what their entries say of the author, and says how many. */
export function eraseCopies(store: Store, until: Date, limit: number): number {
  const { db } = store;
  const old = db.all<{ entryId: number }>('SELECT entryId FROM copies WHERE at <= ? LIMIT ?', [
    until.toISOString(),
    limit,
  ]);
  for (const { entryId } of old) {
    db.run('DELETE FROM copies WHERE entryId = ?', [entryId]);
    db.run(`UPDATE entries SET copyState = 'erased', author = NULL WHERE id = ?`, [entryId]);
    indexEntry(store, entryId);
  }
  return old.length;
}
