import { and, desc, or, type SQL } from 'drizzle-orm';
import { jsonObject, parsed } from '../db/json.ts';
import { containsText } from '../db/text.ts';
import type { Handler } from './call.ts';
import type { Collection } from './collections.ts';
import { listQuery, queryText } from './input.ts';

/** Answers with one page of a collection, under `key`. */
export function list(collection: Collection, key = 'data'): Handler {
  const { table, fields, order = [desc(table.createdAt), desc(table._id)] } = collection;

  return async ({ db, admin, request }) => {
    const { page, limit, search, ...filters } = listQuery.loose().parse(request.query);
    const where = and(collection.scope(admin), searched(collection, search), filtered(collection, filters));
    const offset = (page - 1) * limit;

    const rows = await db
      .select({ record: parsed(jsonObject(fields)) })
      .from(table)
      .where(where)
      .orderBy(...order)
      .limit(limit)
      .offset(offset);
    // The last page gives the total, which spares a search with few matches a second scan of every row.
    const isLast = rows.length < limit && (rows.length > 0 || page === 1);
    const totalItems = isLast ? offset + rows.length : await db.$count(table, where);

    return {
      [key]: rows.map(({ record }) => record),
      pagination: { totalItems, currentPage: page, totalPages: Math.ceil(totalItems / limit) },
    };
  };
}

function searched({ search = [] }: Collection, text: string): SQL | undefined {
  return text ? or(...search.map((column) => containsText(column, text))) : undefined;
}

function filtered({ filters = {} }: Collection, query: Record<string, unknown>): SQL | undefined {
  const conditions = Object.entries(filters).map(([key, filter]) => {
    const value = queryText(key).parse(query[key]);
    return value ? filter(value) : undefined;
  });
  return and(...conditions);
}
