import { ApiError, hasStatus, isConnectionLost, messageOf } from '../dataProvider/errors.ts';
import { CALLS_AT_A_TIME } from '../dataProvider/writes.ts';
import { labelOf, type Changed, type Failed, type Outcome } from '../views/writes/write.ts';
import type { Writer } from '../views/writes/Writer.ts';
import { isSameKind, type Counts, type Job, type JobItem } from './job.ts';
import { jobLock } from './storedJobs.ts';
import { Throttle } from './Throttle.ts';

const CHECK_EVERY_MS = 10_000;
const REPORT_EVERY_MS = 500;
const GATEWAY_STATUSES = [502, 503, 504];
const MOST_GATEWAY_ERRORS = 5;
/** A job is stored this many times as it goes, at most, and no more often than for this many writes. */
const SAVES = 50;

export interface Mishap {
  name: string;
  message: string;
}

/** Every item is in exactly one of done, skipped, failures and notTried. */
export interface Account extends Counts {
  phase: 'checking' | 'running' | 'stopping' | 'ended';
  total: number;
  failures: Mishap[];
  /** Those of the skipped that were found since the page was loaded. */
  skips: Mishap[];
  /** While running, this includes the calls under way. */
  notTried: number;
  pausedForSeconds: number;
  /** At the pace so far. Undefined until there is one. */
  secondsLeft: number | undefined;
  stopReason: string | undefined;
}

export interface JobStore {
  save: (rest: Job) => void;
  erase: () => void;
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
  private readonly counts: Counts;
  private readonly waiting: Set<JobItem>;
  private readonly failures = new Map<JobItem, Mishap>();
  private readonly skips: Mishap[] = [];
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
    const details = { job: { id: job.key, label: job.title }, reason: job.reason };
    this.job = job;
    this.writer = writer;
    this.store = store;
    this.isStored = store !== undefined;
    this.counts = { done: 0, skipped: 0, ...job.earlier };
    this.waiting = new Set(job.items.map((item) => ({ ...item, write: { ...item.write, ...details } })));
    this.account = this.takeAccount();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes up what was not tried, and what got no reply. */
  start(): Promise<void> {
    return this.runAlone([...[...this.failures.keys()].filter(({ isUnsure }) => isUnsure), ...this.waiting]);
  }

  retryFailed(): Promise<void> {
    return this.runAlone([...this.failures.keys()]);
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
    const items = [...this.failures.keys(), ...this.waiting].map((item) =>
      this.underWay.has(item) || (this.imminent.has(item) && this.waiting.has(item))
        ? { ...item, isUnsure: true }
        : item,
    );
    return { ...this.job, items, earlier: { ...this.counts } };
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
    const left = (): JobItem[] => items.filter((item) => this.waiting.has(item));
    for (let next = items; next.length > 0 && (await this.check(next)); next = left()) {
      await this.sendUntil(Date.now() + CHECK_EVERY_MS, left());
    }
    this.imminent.clear();
    if (this.waiting.size > 0 || [...this.failures.keys()].some(({ isUnsure }) => isUnsure)) this.save();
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
        items.forEach((item, index) => {
          const finding = findings[index];
          this.failures.delete(item);
          this.waiting.add(item);
          if (finding?.is === 'changed') this.skip(item, finding);
          else if (finding) Object.assign(item, { write: finding.write, isUnsure: false });
        });
        this.pace ??= { since: Date.now(), waiting: this.waiting.size };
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
          this.imminent = new Set([...this.imminent].filter((other) => this.waiting.has(other)));
          const ahead = Math.max(SAVES, this.job.items.length / SAVES);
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
    const isFromGateway =
      'error' in outcome && GATEWAY_STATUSES.some((status) => hasStatus(outcome.error, status));
    this.gatewayErrors = isFromGateway ? this.gatewayErrors + 1 : 0;
    this.throttle.relax();
    this.waiting.delete(item);
    if (outcome.is === 'done') this.counts.done++;
    else if (outcome.is === 'changed') this.skip(item, outcome);
    else this.fail(item, outcome);
    this.reportSoon();
  }

  private skip(item: JobItem, { isAsWanted, message, record }: Changed): void {
    this.waiting.delete(item);
    if (isAsWanted && item.isUnsure) return void this.counts.done++;
    this.counts.skipped++;
    this.skips.push({ name: record ? item.write.declaration.nameOf(record) : labelOf(item.write), message });
  }

  private fail(item: JobItem, { is, message, error }: Failed): void {
    item.isUnsure = is === 'unknown';
    this.failures.set(item, { name: labelOf(item.write), message });
    if (isConnectionLost(error)) this.stop('The job stopped, because the connection was lost.');
    else if (this.gatewayErrors >= MOST_GATEWAY_ERRORS)
      this.stop('The job stopped, because the server is not answering.');
    else if (error instanceof ApiError && error.fault === 'unconfirmed') {
      const cause = item.isUnsure
        ? 'could not be read back.'
        : 'did not change. This server may need another call.';
      this.stop(`The job stopped, because the first status ${cause}`);
    }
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
    const { done, skipped } = this.counts;
    const notTried = this.waiting.size;
    const { since = Date.now(), waiting = notTried } = this.pace ?? {};
    const seconds = (Date.now() - since) / 1000;
    return {
      phase: this.phase,
      done,
      skipped,
      failures: [...this.failures.values()],
      skips: [...this.skips],
      notTried,
      total: done + skipped + this.failures.size + notTried,
      pausedForSeconds: Math.max(0, Math.ceil((this.throttle.pausedUntil - Date.now()) / 1000)),
      secondsLeft: waiting > notTried ? Math.ceil((notTried * seconds) / (waiting - notTried)) : undefined,
      stopReason: this.stopReason,
    };
  }
}
