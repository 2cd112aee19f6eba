import { BetterSQLiteSession } from 'drizzle-orm/better-sqlite3/session';
import { BaseSQLiteDatabase, SQLiteSyncDialect } from 'drizzle-orm/sqlite-core';
import type { Connection, RunResult, Value } from './Connection.ts';

type NoSchema = Record<string, never>;

export type Database = BaseSQLiteDatabase<'sync', RunResult, NoSchema, NoSchema> & { $client: Connection };

/** Drizzle's query builder over a connection. It is synchronous: end a query with `all()`, `get()` or `run()`. */
export function drizzle(connection: Connection): Database {
  const dialect = new SQLiteSyncDialect();
  const session = new BetterSQLiteSession<NoSchema, NoSchema>(asBetterSqlite(connection), dialect, undefined);
  return Object.assign(new BaseSQLiteDatabase('sync', dialect, session, undefined), { $client: connection });
}

/** The part of better-sqlite3's interface that Drizzle calls. */
function asBetterSqlite(connection: Connection): object {
  return {
    prepare: (sql: string) => ({
      run: (...params: Value[]) => connection.run(sql, params),
      all: (...params: Value[]) => connection.all(sql, params),
      get: (...params: Value[]) => connection.get(sql, params),
      raw: () => ({
        all: (...params: Value[]) => connection.values(sql, params),
        get: (...params: Value[]) => connection.values(sql, params)[0],
      }),
    }),
    transaction: (work: (transaction: unknown) => unknown) => {
      const run = (transaction: unknown): unknown => connection.transaction(() => work(transaction));
      return { deferred: run, immediate: run, exclusive: run };
    },
  };
}
