import { and, desc, or, sql, type SQL } from 'drizzle-orm';
import { countRows } from '../db/countRows.ts';
import { containsText } from '../db/text.ts';
import type { Handler } from './call.ts';
import type { Collection } from './collections.ts';
import { listQuery, queryText } from './input.ts';

/** Answers with one page of a collection, under `key`. */
export function list(collection: Collection, key = 'data'): Handler {
  const { table, json, order = [desc(table.createdAt), desc(table._id)] } = collection;

  return ({ db, admin, request }) => {
    const { page, limit, search, ...filters } = listQuery.loose().parse(request.query);
    const where = and(collection.scope(admin), searched(collection, search), filtered(collection, filters));
    const offset = (page - 1) * limit;

    const rows = db
      .select({ json: sql`${json}`.as('json') })
      .from(table)
      .where(where)
      .orderBy(...order)
      .limit(limit)
      .offset(offset);
    // The whole page as bytes, which are sent without being decoded or parsed.
    const { bytes, length } = db.get<{ bytes: ArrayBuffer; length: number }>(
      sql`select cast(ifnull(group_concat(json), '') as blob) as bytes, count(*) as length from ${rows}`,
    );
    // The last page gives the total, which spares a search with few matches a second scan of every row.
    const isLast = length < limit && (length > 0 || page === 1);
    const totalItems = isLast ? offset + length : countRows(db, table, where);

    const pagination = { totalItems, currentPage: page, totalPages: Math.ceil(totalItems / limit) };
    return Buffer.concat([
      Buffer.from(`{"${key}":[`),
      Buffer.from(bytes),
      Buffer.from(`],"pagination":${JSON.stringify(pagination)}}`),
    ]);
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
