import type { FastifyBaseLogger } from 'fastify';
import type { GroupCommit } from '../sqlite/GroupCommit.ts';
import { eraseFlags, hasFlagsToErase } from '../watch/flags/flags.ts';
import { heldCopiesDue, releaseHeldCopies } from './people/heldCopies.ts';
import { eraseEndedRosters } from '../watch/roster/store.ts';
import {
  DAY_MS,
  deletesToErase,
  DOUBT_MS,
  eraseCopies,
  eraseEvidence,
  evidenceToErase,
  indexHoldsErased,
  mergeIndex,
  readTimekeeping,
  saveTimekeeping,
  type Timekeeping,
} from './store/erasing.ts';
import { reservePositions, type Store } from './store/Store.ts';

const SWEEP_EVERY_MS = 10 * 60 * 1000;
const RETRY_CHECKPOINT_MS = 2000;
/** Several sweeps' worth, in case some fail. */
const RESERVE_MS = 6 * SWEEP_EVERY_MS;
const ERASE_AT_A_TIME = 200;

/** What the journal does unasked: it keeps track of time, and erases copies that are past their days. */
export class Upkeep {
  readonly #store: Store;
  readonly #commits: GroupCommit;
  readonly #keepDays: number;
  readonly #log: Pick<FastifyBaseLogger, 'error'>;
  #time: Timekeeping;
  #timeNotedAt = performance.now();
  #lastSweep: Promise<unknown> = Promise.resolve();
  #sweeper: NodeJS.Timeout | undefined;
  #retry: NodeJS.Timeout | undefined;
  afterErasure: (() => void) | undefined;

  constructor(store: Store, commits: GroupCommit, keepDays: number, log: Pick<FastifyBaseLogger, 'error'>) {
    this.#store = store;
    this.#commits = commits;
    this.#keepDays = keepDays;
    this.#log = log;
    this.#time = readTimekeeping(store);
  }

  start(): Promise<void> {
    this.#sweeper = setInterval(() => void this.sweep(), SWEEP_EVERY_MS).unref();
    return this.sweep();
  }

  stop(): void {
    clearInterval(this.#sweeper);
    clearTimeout(this.#retry);
    try {
      this.#noteTime();
      this.#save(0);
    } catch {
      // The next start goes on from the last sweep, as it does after a crash.
    }
  }

  /** Sweeps take turns. One that fails is logged, and the next takes up its work. */
  sweep(): Promise<void> {
    const run = (): Promise<void> => this.#sweep().catch((error: Error) => this.#log.error(error.message));
    const swept = this.#lastSweep.then(run);
    this.#lastSweep = swept;
    return swept;
  }

  /** Commits `work` in a sweep's turn, as nothing may be erased while the index is merged, and then sweeps. */
  async erase<Result>(work: () => Result): Promise<Result> {
    const erased = this.#lastSweep.then(() => this.#commits.commit(work));
    this.#lastSweep = Promise.allSettled([erased]);
    const [result] = await Promise.all([erased, this.sweep()]);
    this.afterErasure?.();
    return result;
  }

  /** So that no copy is read past its days, even just before the next sweep. */
  async sweepIfCopyIsDue(entryId: number): Promise<void> {
    if (deletesToErase(this.#store, this.#keptSince(), 1, entryId).length > 0) await this.sweep();
  }

  async sweepIfEvidenceIsDue(caseId: number): Promise<void> {
    if (evidenceToErase(this.#store, this.#keptSince(), caseId).length > 0) await this.sweep();
  }

  async sweepIfFlagsAreDue(): Promise<void> {
    if (hasFlagsToErase(this.#store, this.#keptSince())) await this.sweep();
  }

  async #sweep(): Promise<void> {
    const store = this.#store;
    this.#noteTime();
    await this.#commits.commit(() => this.#save(RESERVE_MS));

    const until = this.#keptSince();
    if (this.#time.erasingPausedMs === 0) {
      await this.#commits.commit(() => eraseEndedRosters(store));
      // Each is found again inside its commit, in case a case has linked it or been reopened meanwhile.
      const findSome = (): number[] => deletesToErase(store, until, ERASE_AT_A_TIME);
      while (findSome().length > 0) await this.#commits.commit(() => eraseCopies(store, findSome()));
      const findEvidence = (): number[] => evidenceToErase(store, until);
      if (findEvidence().length > 0) await this.#commits.commit(() => eraseEvidence(store, findEvidence()));
      if (hasFlagsToErase(store, until)) await this.#commits.commit(() => eraseFlags(store, until));
      if (heldCopiesDue(store).length > 0) await this.#commits.commit(() => releaseHeldCopies(store));
    }
    for (let step = 0; indexHoldsErased(store); step++) {
      await this.#commits.commit(() => mergeIndex(store, step === 0), { needsFlush: false });
    }
    try {
      await this.#vacuumIfDue();
    } finally {
      this.#emptyLog();
    }
  }

  /** Deleting overwrites a row, but not the stale copy that SQLite may have left when it moved that row between pages. */
  async #vacuumIfDue(): Promise<void> {
    const { db } = this.#store;
    if (!db.get('SELECT 1 FROM owner WHERE needsVacuum')) return;
    db.exec('VACUUM');
    await this.#commits.commit(() => db.run('UPDATE owner SET needsVacuum = 0'));
  }

  #keptSince(): Date {
    return new Date(Date.now() - this.#keepDays * DAY_MS);
  }

  #noteTime(): void {
    const { lastRanAt, erasingPausedMs } = this.#time;
    const [date, ranMs] = [new Date().toISOString(), performance.now() - this.#timeNotedAt];
    const hasJumped = Date.now() - Date.parse(lastRanAt) > DOUBT_MS;
    if (hasJumped) {
      this.#log.error(
        `The clock says ${date}, over 7 days after the journal last ran, at ${lastRanAt}. ` +
          'In case it is wrong, nothing is erased for the next 7 days of running.',
      );
    }
    this.#timeNotedAt += ranMs;
    this.#time = {
      lastRanAt: date,
      erasingPausedMs: hasJumped ? DOUBT_MS : Math.max(0, Math.round(erasingPausedMs - ranMs)),
    };
  }

  #save(reserveMs: number): void {
    saveTimekeeping(this.#store, this.#time);
    reservePositions(this.#store, reserveMs);
  }

  /** The write-ahead log holds erased text until it is emptied, which a reader such as a backup holds off. */
  #emptyLog(): void {
    clearTimeout(this.#retry);
    if (this.#store.db.emptyLog()) return;
    this.#retry = setTimeout(() => this.#emptyLog(), RETRY_CHECKPOINT_MS).unref();
  }
}
