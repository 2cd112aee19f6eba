import type { Words } from '../../src/dataProvider/messages.ts';
import { Refusal } from '../http/errors.ts';
import { isSqliteError, type Connection } from './Connection.ts';

const WAIT_FOR_LOCK_MS = 2000;
const RETRY_MS = 20;

interface Task {
  /** Does the work, and returns what settles its promise once that is committed. */
  run(): () => void;
  reject(error: Error): void;
  needsFlush: boolean;
  deadline: number;
}

/** Commits all that is asked for in one turn of the event loop together, so many writes share one flush. */
export class GroupCommit {
  readonly #db: Connection;
  readonly #describeFailure: (cause: string) => Words;
  #tasks: Task[] = [];
  #isFlushing: boolean | undefined;
  #hasFailed = false;

  constructor(db: Connection, describeFailure: (cause: string) => Words) {
    this.#db = db;
    this.#describeFailure = describeFailure;
    // The driver would wait for another process's lock with every request held up behind it.
    db.exec('PRAGMA busy_timeout = 0');
  }

  /**
   * Resolves when what `work` wrote is on disk. `work` may throw a Refusal, but only before it writes.
   * Without `needsFlush` it outlives the process, and is safe from a power cut only after the next flush.
   */
  commit<Result>(work: () => Result, { needsFlush = true } = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      function run(): () => void {
        try {
          const result = work();
          return () => resolve(result);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          return () => reject(error);
        }
      }
      const task = { run, reject, needsFlush, deadline: Date.now() + WAIT_FOR_LOCK_MS };
      if (this.#tasks.push(task) === 1) setImmediate(() => this.#commitAll());
    });
  }

  /** Whether the last write that needed a flush could not be made. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  #commitAll(): void {
    const tasks = this.#tasks.splice(0);
    const needsFlush = tasks.some((task) => task.needsFlush);
    try {
      if (needsFlush !== this.#isFlushing)
        this.#db.exec(`PRAGMA synchronous = ${needsFlush ? 'FULL' : 'NORMAL'}`);
      this.#isFlushing = needsFlush;
      for (const settle of this.#db.transaction(() => tasks.map((task) => task.run()))) settle();
      if (needsFlush) this.#hasFailed = false;
    } catch (error) {
      const message = this.#describeFailure((error as Error).message);
      if (needsFlush) this.#hasFailed = true;
      for (const task of tasks) {
        if (isSqliteError(error, 'SQLITE_BUSY') && Date.now() < task.deadline) this.#tasks.push(task);
        else task.reject(new Refusal(503, message));
      }
      if (this.#tasks.length > 0) setTimeout(() => this.#commitAll(), RETRY_MS);
    }
  }
}
