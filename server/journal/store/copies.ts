import type { Fields } from '../fields.ts';
import type { Store } from './open.ts';
import { indexEntry } from './terms.ts';

export function findCopy({ db }: Store, entryId: number): Fields | null {
  const row = db.get<{ content: string }>('SELECT content FROM copies WHERE entryId = ?', [entryId]);
  return row ? (JSON.parse(row.content) as Fields) : null;
}

/** The ids of their entries. */
export function copiesMadeBy({ db }: Store, date: Date, limit: number): number[] {
  const sql = 'SELECT entryId FROM copies WHERE at <= ? LIMIT ?';
  return db.all<{ entryId: number }>(sql, [date.toISOString(), limit]).map(({ entryId }) => entryId);
}

/** What an entry says of the author goes with its copy. */
export function eraseCopies(store: Store, entryIds: number[]): void {
  for (const id of entryIds) {
    store.db.run('DELETE FROM copies WHERE entryId = ?', [id]);
    store.db.run(`UPDATE entries SET copyState = 'erased', author = NULL WHERE id = ?`, [id]);
    indexEntry(store, id);
  }
}
