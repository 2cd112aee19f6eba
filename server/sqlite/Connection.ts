import Libsql from 'libsql';

export type Value = string | number | boolean | null | undefined;

export interface RunResult {
  changes: number;
  lastInsertRowid: number;
}

interface ConnectionOptions {
  /** How long to wait for another process's lock. The driver is synchronous, so every request waits too. */
  busyTimeoutMs?: number;
  /** Makes this the file's owner, which alone checkpoints it: SQLite before 3.51.3 can lose writes if two do. */
  lock?: Connection;
}

const MAX_KEPT_STATEMENTS = 200;

/**
 * The only way to the driver. Left to itself, it keeps a write that met a lock open for good, and every later
 * write is then acknowledged but never committed. Here each write runs inside a transaction that already holds
 * the lock, and whose `COMMIT` either succeeds or throws.
 */
export class Connection {
  #openDriver: Libsql.Database | undefined;
  readonly #statements = new Map<string, Libsql.Statement>();
  readonly #lock: Connection | undefined;
  #isDamaged = false;

  constructor(file: string, { busyTimeoutMs = 1000, lock }: ConnectionOptions = {}) {
    this.#lock = lock;
    this.#openDriver = new Libsql(file, { timeout: busyTimeoutMs });
  }

  /** The rows of a query, or of a write with `RETURNING`. */
  all<Row>(sql: string, params: readonly Value[] = []): Row[] {
    return this.#execute(sql, (statement) => statement.raw(false).all(params.map(bindable)) as Row[]);
  }

  /** Reads every row, so give it a query that has few. */
  get<Row>(sql: string, params: readonly Value[] = []): Row | undefined {
    return this.all<Row>(sql, params)[0];
  }

  /** Like `all`, with each row as an array. */
  values(sql: string, params: readonly Value[] = []): unknown[][] {
    return this.#execute(sql, (statement) => statement.raw(true).all(params.map(bindable)) as unknown[][]);
  }

  /** A write that returns no rows. */
  run(sql: string, params: readonly Value[] = []): RunResult {
    return this.#execute(sql, (statement) => statement.run(params.map(bindable)) as RunResult);
  }

  /** Runs statements as they are, in no transaction of its own: for pragmas, migrations and `VACUUM`. */
  exec(script: string): void {
    this.#driver.exec(script);
  }

  /** Keeps all of what `work` writes, or none. It must be synchronous, and may be nested. */
  transaction<Result>(work: () => Result): Result {
    const [begin, commit, rollback] = this.#driver.inTransaction
      ? ['SAVEPOINT nested', 'RELEASE nested', 'ROLLBACK TO nested; RELEASE nested']
      : ['BEGIN IMMEDIATE', 'COMMIT', 'ROLLBACK'];
    this.exec(begin);
    try {
      const result = work();
      this.exec(commit);
      return result;
    } catch (error) {
      // A full disk has rolled it back already.
      if (this.#driver.inTransaction) this.exec(rollback);
      throw error;
    }
  }

  /** Whether a statement or a scan has met a corrupt page. */
  get isDamaged(): boolean {
    return this.#isDamaged;
  }

  /** Reads every page from the disk. */
  scanForDamage(): void {
    this.exec('PRAGMA shrink_memory');
    if (this.values('SELECT * FROM pragma_quick_check(1)')[0]?.[0] !== 'ok') this.#isDamaged = true;
  }

  /** Moves the write-ahead log into the database. If it cannot, what was committed is still safe in the log. */
  emptyLog(): boolean {
    try {
      const [result] = this.#driver.prepare('PRAGMA wal_checkpoint(TRUNCATE)').all() as { busy: number }[];
      return result?.busy === 0;
    } catch {
      return false;
    }
  }

  close(): void {
    if (!this.#openDriver) return;
    this.#statements.clear();
    if (this.#lock) {
      // The driver lets go of the file only when its statements are collected, too late for SQLite to do this.
      this.exec('PRAGMA busy_timeout = 0');
      this.emptyLog();
    }
    this.#driver.close();
    this.#openDriver = undefined;
    this.#lock?.close();
  }

  /** A closed driver aborts the process when it is used. */
  get #driver(): Libsql.Database {
    if (!this.#openDriver) throw new Error('The database is closed');
    return this.#openDriver;
  }

  #execute<Result>(sql: string, use: (statement: Libsql.Statement) => Result): Result {
    const statement = this.#statements.get(sql) ?? this.#driver.prepare(sql);
    // Put back only after a success, since a failed statement repeats its error.
    this.#statements.delete(sql);
    const needsLock = !/^\s*select\b/i.test(sql) && !this.#driver.inTransaction;
    try {
      const result = needsLock ? this.transaction(() => use(statement)) : use(statement);
      if (this.#statements.size >= MAX_KEPT_STATEMENTS) this.#statements.clear();
      this.#statements.set(sql, statement);
      return result;
    } catch (error) {
      this.#isDamaged ||= isSqliteError(error, 'SQLITE_CORRUPT') || isSqliteError(error, 'SQLITE_NOTADB');
      throw error;
    }
  }
}

/** The driver aborts the process on a boolean, binds every number as a real, and cuts text at a null character. */
function bindable(value: Value): string | number | bigint | null {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string') return value.replaceAll('\0', '\uFFFD');
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return BigInt(value);
  if (typeof value === 'number') return value;
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}`);
}

/** Whether SQLite raised `error`, with a code such as `SQLITE_BUSY` or `SQLITE_CONSTRAINT_UNIQUE`. */
export function isSqliteError(error: unknown, code: string): boolean {
  return error instanceof Libsql.SqliteError && error.code.startsWith(code);
}
