import { pathToFileURL } from 'node:url';
import { createClient, type Client } from '@libsql/client/sqlite3';
import type { LibSQLDatabase } from 'drizzle-orm/libsql';
import { drizzle } from 'drizzle-orm/libsql/sqlite3';
import { migrations } from './migrations.ts';

export type Database = LibSQLDatabase & { $client: Client };

/** Opens the file, or creates it, and brings it up to this version. */
export async function openDatabase(file: string): Promise<Database> {
  // Pragmas belong to a connection, so there is just one. The timeout waits for another process's write.
  const client = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: 5000 });
  try {
    await migrate(client);
    // FULL puts each write on disk before it is acknowledged.
    await client.executeMultiple(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA foreign_keys = ON;
      PRAGMA cache_size = -32000;
    `);
    return drizzle(client);
  } catch (error) {
    client.close();
    throw error;
  }
}

async function migrate(client: Client): Promise<void> {
  const { rows } = await client.execute('PRAGMA user_version');
  const version = Number(rows[0]?.user_version);
  if (version > migrations.length) {
    throw new Error('its database is from a newer version of Campus Admin');
  }
  for (const [index, migration] of migrations.entries()) {
    if (index < version) continue;
    await client.executeMultiple(`BEGIN; ${migration}; PRAGMA user_version = ${index + 1}; COMMIT;`);
  }
}
