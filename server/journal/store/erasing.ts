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

/** SQL for when a link of `caseLinks`, joined to `cases`, stopped being that of an open case. Its days count from then. */
export const LINKED_UNTIL = `max(coalesce(linkedAt, ''), min(coalesce(unlinkedAt, '9999'), coalesce(closedAt, '9999')))`;

/**
 * The ids of deletes up to `date` that still have a copy or an author, and that no case has linked since.
 * A refused one has only the author.
 */
export function deletesToErase({ db }: Store, date: Date, limit: number, only?: number): number[] {
  const rows = db.values(
    `SELECT id FROM entries WHERE id IN (
       SELECT entryId FROM copies WHERE at <= ?1
       UNION ALL SELECT id FROM entries WHERE action = 'delete' AND author IS NOT NULL AND at <= ?1
     ) AND (?3 IS NULL OR id = ?3) AND NOT EXISTS (
       SELECT 1 FROM caseLinks JOIN cases ON cases.id = caseId
       WHERE caseLinks.subject = entries.subject AND cases.scope = entries.scope AND ${LINKED_UNTIL} > ?1
     ) LIMIT ?2`,
    [date.toISOString(), limit, only],
  );
  return rows.flat() as number[];
}

/** The ids of links, of one case or of any, that have a copy whose days began by `date`. */
export function evidenceToErase({ db }: Store, date: Date, caseId?: number): number[] {
  const rows = db.values(
    `SELECT caseLinks.id FROM caseLinks JOIN cases ON cases.id = caseId
     WHERE (?2 IS NULL OR caseId = ?2) AND NOT isErased AND ${LINKED_UNTIL} <= ?1
       AND coalesce(read, saw, personEmail) IS NOT NULL AND subject NOT LIKE 'account/%'`,
    [date.toISOString(), caseId],
  );
  return rows.flat() as number[];
}

/** Its author's id stays, which says who a case named and is nobody's words. */
export function eraseEvidence({ db }: Store, linkIds: number[]): void {
  db.run(
    `UPDATE caseLinks SET read = NULL, saw = NULL, changedTo = NULL, personEmail = NULL, isErased = 1
     WHERE id IN (SELECT value FROM json_each(?))`,
    [JSON.stringify(linkIds)],
  );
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
