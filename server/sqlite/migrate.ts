import type { Connection } from './Connection.ts';

/**
 * Runs the migrations that the database has not had, all or none. Its version is how many it has had.
 * Foreign keys are off meanwhile, or rebuilding a table would delete its children, and are checked at the end.
 */
export function migrate(connection: Connection, migrations: readonly string[]): void {
  const version =
    connection.get<{ user_version: number }>('SELECT * FROM pragma_user_version')?.user_version ?? 0;
  if (version > migrations.length) throw new Error('its database is from a newer version of Campus Admin');
  if (version === migrations.length) return;

  // This pragma does nothing inside a transaction.
  connection.exec('PRAGMA foreign_keys = OFF');
  try {
    connection.transaction(() => {
      for (const migration of migrations.slice(version)) connection.exec(migration);
      const orphan = connection.get<{ table: string }>(
        'SELECT "table" FROM pragma_foreign_key_check LIMIT 1',
      );
      if (orphan)
        throw new Error(`upgrading its database would leave rows of ${orphan.table} without a parent`);
      connection.exec(`PRAGMA user_version = ${migrations.length}`);
    });
  } finally {
    connection.exec('PRAGMA foreign_keys = ON');
  }
}
