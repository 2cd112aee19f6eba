/** Reads and writes of one record. Another campus's record is "not found", as if it did not exist. */
import { and, eq, type SQL } from 'drizzle-orm';
import type { ZodType } from 'zod';
import { parsed } from '../db/json.ts';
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
  return (call) => {
    const { db, admin, request } = call;
    const { table, noun } = collection;
    // Tables that belong to no campus lack these two columns, and ignore them.
    const values = { ...input.parse(request.body), universityId: admin.universityId, authorId: admin._id };
    const { id } = refusingDuplicates(collection, () =>
      db.insert(table).values(values).returning({ id: table._id }).get(),
    );
    return { message: `${noun} added`, [key]: findRecord(call, collection, String(id)) };
  };
}

/** Answers with the changed record, under `key`. */
export function update(
  collection: Collection,
  input: ZodType<Values>,
  key: string,
  message = `${collection.noun} updated`,
): Handler {
  return (call) => {
    const { db, admin, request } = call;
    const values = input.parse(request.body);
    refusingDuplicates(collection, () =>
      db
        .update(collection.table)
        .set(values)
        .where(byId(collection, admin, request.params.id))
        .run(),
    );
    return { message, [key]: findRecord(call, collection, request.params.id) };
  };
}

export function setStatus(collection: Collection, key: string): Handler {
  return update(collection, decision, key, 'Status updated');
}

export function remove(collection: Collection): Handler {
  return ({ db, admin, request }) => {
    const { changes } = db
      .delete(collection.table)
      .where(byId(collection, admin, request.params.id))
      .run();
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

function refusingDuplicates<Result>({ noun }: Collection, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw isSqliteError(error, 'SQLITE_CONSTRAINT_UNIQUE')
      ? new Refusal(409, `${noun} already exists`)
      : error;
  }
}
