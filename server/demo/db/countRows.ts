import { count, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { perDatabase, type Database } from './open.ts';

const MAX_KEPT = 1000;
/** Differs after any write, by this connection or another. */
const VERSION = `SELECT total_changes() || ' ' || data_version AS version FROM pragma_data_version`;

const keptCounts = perDatabase(() => new Map<string, number>());

/** Remembered until the next write: every page of a list has its total, which costs as much as the page. */
export function countRows(db: Database, table: SQLiteTable, where?: SQL): number {
  const query = db.select({ rows: count() }).from(table).where(where);
  const key = JSON.stringify([db.$client.get(VERSION), query.toSQL()]);
  const kept = keptCounts(db);
  const rows = kept.get(key) ?? query.get()?.rows ?? 0;

  if (kept.size >= MAX_KEPT) kept.clear();
  kept.set(key, rows);
  return rows;
}
