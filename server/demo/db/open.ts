import { drizzle, type Database } from '../../sqlite/drizzle.ts';
import { openSqlite } from '../../sqlite/open.ts';
import { migrations } from './migrations.ts';

export type { Database };

export function openDatabase(file: string): Database {
  return drizzle(openSqlite(file, migrations));
}
