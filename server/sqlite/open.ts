import { Connection, isSqliteError } from './Connection.ts';
import { migrate } from './migrate.ts';

/**
 * Opens a server's database, or creates it, and brings it up to this version. No second server can open it until
 * it is closed. An error's message is worded to follow "Cannot use the data folder …:".
 */
export function openSqlite(file: string, migrations: readonly string[]): Connection {
  const lock = takeLock(`${file}-lock`);
  let connection: Connection | undefined;
  try {
    connection = new Connection(file, { onClose: () => lock.close() });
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
