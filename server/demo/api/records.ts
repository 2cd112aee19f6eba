/** Reads and writes of one record. Another campus's record is "not found", as if it did not exist. */
import { and, eq, type SQL } from 'drizzle-orm';
import type { ZodType } from 'zod';
import { parsed } from '../db/json.ts';
import { commit, type Database } from '../db/open.ts';
import type { User } from '../db/schema.ts';
import { Refusal } from '../../http/errors.ts';
import { isSqliteError } from '../../sqlite/Connection.ts';
import type { Call, Handler } from './call.ts';
import type { Collection } from './collections.ts';
import { decision } from './input.ts';

type Values = Record<string, unknown>;

export function findRecord(
  { db, admin }: Pick<Call, 'db' | 'admin'>,
  collection: Collection,
  id: string,
): Values {
  const { table, json } = collection;
  const row = db
    .select({ record: parsed<Values>(json) })
    .from(table)
    .where(byId(collection, admin, id))
    .get();
  if (!row) throw notFound(collection);
  return row.record;
}

/** Answers with the new record, under `key`. */
export function create(collection: Collection, input: ZodType<Values>, key: string): Handler {
  const { table, noun, json } = collection;
  return async ({ db, admin, request }) => {
    // Tables that belong to no campus lack these two columns, and ignore them.
    const values = { ...input.parse(request.body), universityId: admin.universityId, authorId: admin._id };
    const query = db
      .insert(table)
      .values(values)
      .returning({ record: parsed<Values>(json) });
    return { message: `${noun} added`, [key]: await save(db, collection, query) };
  };
}

/** Answers with the changed record, under `key`. */
export function update(
  collection: Collection,
  input: ZodType<Values>,
  key: string,
  message = `${collection.noun} updated`,
): Handler {
  return async ({ db, admin, request }) => {
    const query = db
      .update(collection.table)
      .set(input.parse(request.body))
      .where(byId(collection, admin, request.params.id))
      .returning({ record: parsed<Values>(collection.json) });
    return { message, [key]: await save(db, collection, query) };
  };
}

export function setStatus(collection: Collection, key: string): Handler {
  return update(collection, decision, key, 'Status updated');
}

export function remove(collection: Collection): Handler {
  return async ({ db, admin, request }) => {
    const query = db.delete(collection.table).where(byId(collection, admin, request.params.id));
    const { changes } = await commit(db, () => query.run());
    if (changes === 0) throw notFound(collection);
    return { message: `${collection.noun} deleted` };
  };
}

export function repliesOf(collection: Collection): Handler {
  return (call) => {
    const { replies } = findRecord(call, collection, call.request.params.id);
    return { replies };
  };
}

function byId({ table, scope }: Collection, admin: User, id: string): SQL | undefined {
  return and(eq(table._id, id), scope(admin));
}

function notFound({ noun }: Collection): Refusal {
  return new Refusal(404, `${noun} not found`);
}

function save(
  db: Database,
  collection: Collection,
  query: { get(): { record: Values } | undefined },
): Promise<Values> {
  return commit(db, () => {
    try {
      const row = query.get();
      if (!row) throw notFound(collection);
      return row.record;
    } catch (error) {
      const isDuplicate = isSqliteError(error, 'SQLITE_CONSTRAINT_UNIQUE');
      throw isDuplicate ? new Refusal(409, `${collection.noun} already exists`) : error;
    }
  });
}
