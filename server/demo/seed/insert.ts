import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';

/** Hands all the rows over as one JSON value, which is far quicker than a parameter for each cell. */
export function insertAll<Table extends SQLiteTable>(table: Table, rows: Table['$inferInsert'][]): SQL {
  const names = Object.keys(getTableColumns(table));
  const columns = sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );
  const values = sql.join(
    names.map((name) => sql`value ->> ${name}`),
    sql`, `,
  );
  return sql`insert into ${table} (${columns}) select ${values} from json_each(${JSON.stringify(rows)})`;
}
