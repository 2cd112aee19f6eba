import Libsql from 'libsql';

export type Value = string | number | boolean | null | undefined;

export interface RunResult {
  changes: number;
  lastInsertRowid: number;
}

interface ConnectionOptions {
  /** How long to wait for another process's lock. The driver is synchronous, so every request waits too. */
  busyTimeoutMs?: number;
  onClose?: () => void;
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
  readonly #onClose: (() => void) | undefined;

  constructor(file: string, { busyTimeoutMs = 1000, onClose }: ConnectionOptions = {}) {
    this.#onClose = onClose;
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

  close(): void {
    if (!this.#openDriver) return;
    this.#statements.clear();
    try {
      // The driver lets go of the file only when its statements are collected, too late for SQLite to do this.
      this.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // What was committed is safe in the log, and the next start takes it from there.
    }
    this.#driver.close();
    this.#openDriver = undefined;
    this.#onClose?.();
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
    const result = needsLock ? this.transaction(() => use(statement)) : use(statement);

    if (this.#statements.size >= MAX_KEPT_STATEMENTS) this.#statements.clear();
    this.#statements.set(sql, statement);
    return result;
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
