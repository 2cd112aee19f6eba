/** Erasing what the journal keeps only for a time, down to the bytes of its files. */
import type { Store } from './Store.ts';
import { indexEntry } from './terms.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** A longer gap in the dates may be a wrong clock, and erasing then waits this long for someone to set it right. */
export const DOUBT_MS = 7 * DAY_MS;

const MERGE_PAGES = 200;

export interface Timekeeping {
  /** The date when the journal last ran. */
  lastRanAt: string;
  /** How much longer it must run before it erases anything. */
  erasingPausedMs: number;
}

export function readTimekeeping({ db }: Store): Timekeeping {
  return db.get<Timekeeping>('SELECT lastRanAt, erasingPausedMs FROM owner') as Timekeeping;
}

export function saveTimekeeping({ db }: Store, { lastRanAt, erasingPausedMs }: Timekeeping): void {
  db.run('UPDATE owner SET lastRanAt = ?, erasingPausedMs = ?', [lastRanAt, erasingPausedMs]);
}

/** The ids of deletes up to `date` that still have a copy or an author. A refused one has only the author. */
export function deletesToErase({ db }: Store, date: Date, limit: number): number[] {
  const rows = db.all<{ id: number }>(
    `SELECT entryId AS id FROM copies WHERE at <= ?1
     UNION ALL SELECT id FROM entries WHERE action = 'delete' AND author IS NOT NULL AND at <= ?1 LIMIT ?2`,
    [date.toISOString(), limit],
  );
  return [...new Set(rows.map(({ id }) => id))];
}

/** What an entry says of the author goes with its copy. */
export function eraseCopies(store: Store, entryIds: number[]): void {
  const { db } = store;
  for (const id of entryIds) {
    db.run('DELETE FROM copies WHERE entryId = ?', [id]);
    db.run(
      `UPDATE entries SET copyState = iif(copyState IS NULL, NULL, 'erased'), author = NULL WHERE id = ?`,
      [id],
    );
    indexEntry(store, id);
  }
  db.run('UPDATE owner SET indexHoldsErased = 1');
}

export function indexHoldsErased({ db }: Store): boolean {
  return db.get('SELECT 1 FROM owner WHERE indexHoldsErased') !== undefined;
}

/**
 * The index only marks a term as deleted, and drops it when its segments are merged. This is one short step of
 * merging them all, and says whether more are needed. Nothing may be erased between the steps.
 */
export function mergeIndex({ db }: Store, isFirstStep: boolean): boolean {
  const changes = (): number => db.get<{ count: number }>('SELECT total_changes() AS count')?.count ?? 0;
  const before = changes();
  // A negative number takes in every segment, and a positive one goes on with those.
  db.run(`INSERT INTO entryTerms (entryTerms, rank) VALUES ('merge', ?)`, [
    isFirstStep ? -MERGE_PAGES : MERGE_PAGES,
  ]);
  const didWork = changes() - before > 1;
  if (!didWork) db.run('UPDATE owner SET indexHoldsErased = 0');
  return didWork;
}
