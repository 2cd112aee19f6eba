import { drizzle, type Database } from '../../sqlite/drizzle.ts';
import { GroupCommit } from '../../sqlite/GroupCommit.ts';
import { openSqlite } from '../../sqlite/open.ts';
import { migrations } from './migrations.ts';

export type { Database };

export function openDatabase(file: string): Database {
  return drizzle(openSqlite(file, migrations));
}

/** Something that each database has one of, made when it is first needed. */
export function perDatabase<Thing>(make: (db: Database) => Thing): (db: Database) => Thing {
  const things = new WeakMap<Database, Thing>();
  return (db) => {
    if (!things.has(db)) things.set(db, make(db));
    return things.get(db) as Thing;
  };
}

const describeFailure = (cause: string): string =>
  `The database cannot be written (${cause}), so nothing was changed.`;
const commitsOf = perDatabase((db) => new GroupCommit(db.$client, describeFailure));

/** Resolves when `write` is on disk. Writes that arrive together share a flush, and one that is refused is undone alone. */
export function commit<Result>(db: Database, write: () => Result): Promise<Result> {
  return commitsOf(db).commit(() => db.$client.transaction(write));
}
