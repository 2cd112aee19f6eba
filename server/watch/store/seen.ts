/** What the watch remembers of each list: an id and a fingerprint for each row, and how far it has read. */
import type { Store } from '../../journal/store/Store.ts';

export interface ListState {
  firstReadSince: string | null;
  /** As the last quick read found it. */
  total: number | null;
  nextPage: number | null;
  pageSize: number | null;
}

export function readListState({ db }: Store, scope: string, resource: string): ListState | undefined {
  const sql =
    'SELECT firstReadSince, total, nextPage, pageSize FROM watchLists WHERE scope = ? AND resource = ?';
  return db.get<ListState>(sql, [scope, resource]);
}

export function saveListState({ db }: Store, scope: string, resource: string, state: ListState): void {
  const values = [scope, resource, state.firstReadSince, state.total, state.nextPage, state.pageSize];
  db.run('INSERT OR REPLACE INTO watchLists VALUES (?, ?, ?, ?, ?, ?)', values);
}

const OF_LIST = 'scope = ? AND resource = ?';
const AMONG = `${OF_LIST} AND id IN (SELECT value FROM json_each(?))`;

export function listSeenIds({ db }: Store, scope: string, resource: string): string[] {
  return db.values(`SELECT id FROM watchRows WHERE ${OF_LIST}`, [scope, resource]).flat() as string[];
}

export function findFingerprints(
  { db }: Store,
  scope: string,
  resource: string,
  ids: string[],
): Map<string, string> {
  const sql = `SELECT id, fingerprint FROM watchRows WHERE ${AMONG}`;
  return new Map(db.values(sql, [scope, resource, JSON.stringify(ids)]) as [string, string][]);
}

/** A row that is new or has changed may have new replies. */
export function saveFingerprints(
  { db }: Store,
  scope: string,
  resource: string,
  prints: [id: string, fingerprint: string][],
): void {
  const sql = 'INSERT OR REPLACE INTO watchRows SELECT ?, ?, value ->> 0, value ->> 1, 1 FROM json_each(?)';
  if (prints.length > 0) db.run(sql, [scope, resource, JSON.stringify(prints)]);
}

export function forgetRows({ db }: Store, scope: string, resource: string, ids: string[]): void {
  if (ids.length > 0) db.run(`DELETE FROM watchRows WHERE ${AMONG}`, [scope, resource, JSON.stringify(ids)]);
}

export function makeRepliesDue({ db }: Store, scope: string, resource: string): void {
  db.run(`UPDATE watchRows SET repliesDue = 1 WHERE ${OF_LIST}`, [scope, resource]);
}

export function noteRepliesRead({ db }: Store, scope: string, resource: string, ids: string[]): void {
  db.run(`UPDATE watchRows SET repliesDue = 0 WHERE ${AMONG} AND repliesDue`, [
    scope,
    resource,
    JSON.stringify(ids),
  ]);
}

export function findRepliesDue({ db }: Store, scope: string, resource: string, ids: string[]): Set<string> {
  const sql = `SELECT id FROM watchRows WHERE ${AMONG} AND repliesDue`;
  return new Set(db.values(sql, [scope, resource, JSON.stringify(ids)]).flat() as string[]);
}

export function hasRepliesDue({ db }: Store, scope: string, resource: string): boolean {
  return (
    db.get(`SELECT 1 FROM watchRows WHERE ${OF_LIST} AND repliesDue LIMIT 1`, [scope, resource]) !== undefined
  );
}
