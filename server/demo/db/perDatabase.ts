import type { Database } from './open.ts';

/** Something that each database has one of, made when it is first needed. */
export function perDatabase<Thing>(make: (db: Database) => Thing): (db: Database) => Thing {
  const things = new WeakMap<Database, Thing>();
  return (db) => {
    if (!things.has(db)) things.set(db, make(db));
    return things.get(db) as Thing;
  };
}
