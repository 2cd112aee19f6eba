import { chmodSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Connection, isSqliteError } from './Connection.ts';

const SMALLEST_DATABASE_BYTES = 512;

/**
 * Opens a server's database, or creates it, and brings it up to this version. No second server can open it until
 * it is closed. An error's message is worded to follow "Cannot use the data folder …:".
 */
export function openSqlite(file: string, migrations: readonly string[]): Connection {
  const lock = takeLock(`${file}-lock`);
  let connection: Connection | undefined;
  try {
    refuseEmptied(file);
    connection = new Connection(file, { lock });
    for (const suffix of ['', '-wal', '-shm', '-lock']) makePrivate(file + suffix);
    // What is deleted is overwritten, and not just unlinked.
    connection.exec('PRAGMA secure_delete = ON');
    migrate(connection, migrations);
    // FULL puts each write on disk before it is acknowledged.
    connection.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA foreign_keys = ON;
      PRAGMA cache_size = -32000;
    `);
    return connection;
  } catch (error) {
    (connection ?? lock).close();
    throw error;
  }
}

/** An open transaction on an empty database: a lock that works on every system, and ends with the process. */
function takeLock(file: string): Connection {
  const lock = new Connection(file, { busyTimeoutMs: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return lock;
  } catch (error) {
    lock.close();
    throw isSqliteError(error, 'SQLITE_BUSY') ? new Error('another Campus Admin is running on it') : error;
  }
}

/** SQLite would take it for a new database, and delete the log beside it. */
export function refuseEmptied(file: string): void {
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) >= SMALLEST_DATABASE_BYTES) return;
  throw new Error(`${basename(file)} has been emptied. Restore a backup, or delete the file to start anew`);
}

/** SQLite gives the log and its index the mode of their database. */
export function makePrivate(file: string): void {
  try {
    chmodSync(file, 0o600);
  } catch {
    // It is not there yet, or is on a volume that sets the modes itself.
  }
}

/**
 * Runs the migrations that the database has not had, all or none. Its version is how many it has had.
 * Foreign keys are off meanwhile, or rebuilding a table would delete its children, and are checked at the end.
 */
function migrate(connection: Connection, migrations: readonly string[]): void {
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
