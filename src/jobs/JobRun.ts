import { ApiError, hasStatus, isConnectionLost, messageOf } from '../dataProvider/errors.ts';
import type { Finding } from '../views/writes/check.ts';
import type { Outcome } from '../views/writes/write.ts';
import type { Writer } from '../views/writes/Writer.ts';
import { isSameKind, type Job, type JobItem } from './job.ts';
import { jobLock } from './storedJobs.ts';
import { Tally, type Totals } from './Tally.ts';
import { Throttle } from './Throttle.ts';

/** The most that a platform gets from one job. */
const CALLS_AT_A_TIME = 6;
const CHECK_EVERY_MS = 10_000;
const REPORT_EVERY_MS = 500;
const GATEWAY_STATUSES = [502, 503, 504];
const MOST_GATEWAY_ERRORS = 5;
/** A job is stored ahead of each batch of writes. A long one has larger batches, and not more of them. */
const LEAST_BATCH = 50;
const MOST_BATCHES = 50;

export interface Account extends Totals {
  phase: 'checking' | 'running' | 'stopping' | 'ended';
  pausedForSeconds: number;
  /** At the pace so far. Undefined until there is one. */
  secondsLeft: number | undefined;
  stopReason: string | undefined;
}

export interface JobStore {
  save: (rest: Job) => void;
  erase: () => void;
}

/** Most failures are the row's own. After these, the next write would fare no better. */
function causeToStop(error: unknown): string | undefined {
  if (isConnectionLost(error)) return 'the connection was lost.';
  if (!(error instanceof ApiError && error.fault === 'unconfirmed')) return undefined;
  return error.outcomeUnknown
    ? 'the first status could not be read back.'
    : 'the first status did not change. This server may need another call.';
}

/** Runs a job and keeps its account. */
export class JobRun {
  readonly job: Job;
  /** It can be resumed after a reload. */
  readonly isStored: boolean;
  account: Account;
  private readonly writer: Writer;
  private readonly store: JobStore | undefined;
  private phase: Account['phase'] = 'checking';
  private readonly tally: Tally;
  private readonly underWay = new Set<JobItem>();
  /** Stored as unsure before they go out, so that a job that is cut off knows its own writes. */
  private imminent = new Set<JobItem>();
  private stopReason: string | undefined;
  private controller = new AbortController();
  private throttle = new Throttle();
  private gatewayErrors = 0;
  private isOwner = false;
  private pace: { since: number; waiting: number } | undefined;
  private reportTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(job: Job, writer: Writer, store?: JobStore) {
    this.job = job;
    this.writer = writer;
    this.store = store;
    this.isStored = store !== undefined;
    this.tally = new Tally(job);
    this.account = this.takeAccount();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes up what was not tried, and what got no reply. */
  start(): Promise<void> {
    return this.runAlone(this.tally.unfinished());
  }

  retryFailed(): Promise<void> {
    return this.runAlone([...this.tally.failures.keys()]);
  }

  /** Calls that are under way are waited for, so that the account stays exact. */
  stop(reason = 'You stopped the job.'): void {
    if (this.phase === 'ended' || this.controller.signal.aborted) return;
    this.stopReason = reason;
    this.controller.abort();
    this.imminent.clear();
    this.save();
    this.enter('stopping');
  }

  /** What is still to do, as a job that goes on from here. */
  rest(): Job {
    const items = [...this.tally.failures.keys(), ...this.tally.waiting].map((item) =>
      this.underWay.has(item) || (this.imminent.has(item) && this.tally.waiting.has(item))
        ? { ...item, isUnsure: true }
        : item,
    );
    return { ...this.job, items, earlier: { ...this.tally.counts } };
  }

  private save(): void {
    if (this.isOwner) this.store?.save(this.rest());
  }

  /** The browser frees the lock when a tab closes or crashes. It has locks on HTTPS and localhost only. */
  private async runAlone(items: JobItem[]): Promise<void> {
    if (this.isOwner) return;
    // Before the wait for the lock, so that the last summary goes at once and a stop is not missed.
    this.controller = new AbortController();
    this.stopReason = this.pace = undefined;
    this.enter('checking');
    if (!('locks' in navigator)) return this.run(items);
    await navigator.locks.request(jobLock(this.job.key), { ifAvailable: true }, async (lock) => {
      if (lock) return this.run(items);
      if (this.isOwner) return;
      this.stopReason = 'This job is already running in another tab.';
      this.enter('ended');
    });
  }

  /** Checks and writes take turns, as a list that the job is changing cannot be read whole. */
  private async run(items: JobItem[]): Promise<void> {
    this.isOwner = true;
    this.throttle = new Throttle();
    this.gatewayErrors = 0;
    this.save();
    const left = (): JobItem[] => items.filter((item) => this.tally.waiting.has(item));
    for (let next = items; next.length > 0 && (await this.check(next)); next = left()) {
      await this.sendUntil(Date.now() + CHECK_EVERY_MS, left());
    }
    this.imminent.clear();
    if (this.tally.unfinished().length > 0) this.save();
    else this.store?.erase();
    this.isOwner = false;
    this.writer.flush();
    this.enter('ended');
  }

  /** Says whether the job can go on. */
  private async check(items: JobItem[]): Promise<boolean> {
    const { signal } = this.controller;
    while (await this.waitForTurn()) {
      try {
        const findings = await this.writer.check(
          items.map(({ write }) => write),
          signal,
        );
        items.forEach((item, index) => this.tally.noteFinding(item, findings[index] as Finding));
        this.pace ??= { since: Date.now(), waiting: this.tally.waiting.size };
        if (!signal.aborted) this.enter('running');
        return !signal.aborted;
      } catch (error) {
        if (!this.backsOff(error))
          this.stop(`The job stopped, because the rows could not be checked. ${messageOf(error)}`);
      }
    }
    return false;
  }

  /** One list and action after another, as deleting an account may take its posts with it. */
  private async sendUntil(deadline: number, items: JobItem[]): Promise<void> {
    let next = 0;
    const isOpen = (): boolean => Date.now() < deadline && !this.controller.signal.aborted;
    const work = async (fits: (item: JobItem) => boolean): Promise<void> => {
      for (let item = items[next]; item && fits(item) && isOpen(); item = items[next]) {
        if (!this.imminent.has(item)) {
          this.imminent = new Set([...this.imminent].filter((other) => this.tally.waiting.has(other)));
          const ahead = Math.max(LEAST_BATCH, this.job.items.length / MOST_BATCHES);
          for (const soon of items.slice(next, next + ahead)) this.imminent.add(soon);
          this.save();
        }
        next++;
        await this.attempt(item, isOpen);
      }
    };

    for (let first = items[0]; first && isOpen(); first = items[next]) {
      const { write } = first;
      // A call that may do the wrong thing does it only once.
      if (this.writer.needsReadBack(write)) await work((item) => item === first);
      else {
        const fits = (item: JobItem): boolean =>
          isSameKind(item.write, write) && !this.writer.needsReadBack(item.write);
        await Promise.all(Array.from({ length: CALLS_AT_A_TIME }, () => work(fits)));
      }
    }
  }

  /** A 429 means that the server did nothing, so the write can be made again while its check is fresh. */
  private async attempt(item: JobItem, isOpen: () => boolean): Promise<void> {
    while ((await this.waitForTurn()) && isOpen()) {
      this.underWay.add(item);
      const outcome = await this.writer.send(item.write);
      this.underWay.delete(item);
      if (outcome.is !== 'refused' || !this.backsOff(outcome.error)) return this.settle(item, outcome);
    }
  }

  private async waitForTurn(): Promise<boolean> {
    const { signal } = this.controller;
    await this.throttle.wait(signal, () => this.reportSoon());
    return !signal.aborted;
  }

  /** For the errors that say nothing of the row: it stays untried, while the job pauses or stops. */
  private backsOff(error: unknown): boolean {
    if (hasStatus(error, 401)) this.stop('The job stopped, because your session has expired.');
    else if (!hasStatus(error, 429)) return false;
    else if (!this.throttle.pause(error as ApiError))
      this.stop('The job stopped, because the server keeps asking it to wait.');
    return true;
  }

  private settle(item: JobItem, outcome: Outcome): void {
    const error = 'error' in outcome ? outcome.error : undefined;
    this.tally.noteOutcome(item, outcome);
    this.throttle.relax();
    this.gatewayErrors = GATEWAY_STATUSES.some((status) => hasStatus(error, status))
      ? this.gatewayErrors + 1
      : 0;
    const cause =
      this.gatewayErrors >= MOST_GATEWAY_ERRORS ? 'the server is not answering.' : causeToStop(error);
    if (cause) this.stop(`The job stopped, because ${cause}`);
    this.reportSoon();
  }

  private enter(phase: Account['phase']): void {
    this.phase = phase;
    this.report();
  }

  private reportSoon(): void {
    this.reportTimer ??= setTimeout(() => this.report(), REPORT_EVERY_MS);
  }

  private report(): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = undefined;
    this.account = this.takeAccount();
    for (const listener of this.listeners) listener();
  }

  private takeAccount(): Account {
    const totals = this.tally.totals();
    const { notTried } = totals;
    const { since = Date.now(), waiting = notTried } = this.pace ?? {};
    const seconds = (Date.now() - since) / 1000;
    return {
      ...totals,
      phase: this.phase,
      pausedForSeconds: Math.max(0, Math.ceil((this.throttle.pausedUntil - Date.now()) / 1000)),
      secondsLeft: waiting > notTried ? Math.ceil((notTried * seconds) / (waiting - notTried)) : undefined,
      stopReason: this.stopReason,
    };
  }
}
