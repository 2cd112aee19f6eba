/** SQLite builds replies as JSON itself, several times faster than the driver hands over separate cells. */
import { Column, is, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { SQLiteSyncDialect } from 'drizzle-orm/sqlite-core';

const dialect = new SQLiteSyncDialect();

export type Fields = Record<string, SQLWrapper>;

/** Rendered to text at once, which would otherwise be most of the work of each query that uses it. */
export function jsonObject(fields: Fields): SQL {
  const pairs = Object.entries(fields).map(([key, value]) => {
    const isBoolean = is(value, Column) && value.dataType === 'boolean';
    return sql`${key}, ${isBoolean ? sql`json(iif(${value}, 'true', 'false'))` : value}`;
  });
  const object = sql`json_object(${sql.join(pairs, sql`, `)})`;
  return sql.raw(dialect.sqlToQuery(object.inlineParams()).sql);
}

/** Keeps a subquery's JSON from being quoted as a string. */
export function nested(query: SQL): SQL {
  return sql`json((${query}))`;
}

export function parsed<Value>(json: SQL): SQL<Value> {
  return sql`${json}`.mapWith((text: string) => JSON.parse(text) as Value);
}
