import { ApiError, hasStatus, isConnectionLost, isGatewayStatus } from '../dataProvider/errors.ts';
import { messageOf } from '../i18n/errors.ts';
import { translate, type MessageKey } from '../i18n/index.ts';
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

const MOST_GATEWAY_ERRORS = 5;
/** A job is stored ahead of each batch of writes. A long one has larger batches, and not more of them. */
const LEAST_BATCH = 50;
const MOST_BATCHES = 50;

export interface JobStatus extends Totals {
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

const isGatewayError = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 503 || isGatewayStatus(error.status));

/** Most failures are the row's own. After these, the next write would fare no better. */
function causeToStop(error: unknown): MessageKey | undefined {
  if (isConnectionLost(error)) return 'jobs.stopped.connection';
  if (!(error instanceof ApiError && error.fault === 'unconfirmed')) return undefined;
  return error.outcomeUnknown ? 'jobs.stopped.readBack' : 'jobs.stopped.noEffect';
}

/** Runs a job and counts what becomes of each item. */
export class JobRun {
  readonly job: Job;
  /** It can be resumed after a reload. */
  readonly isStored: boolean;
  status: JobStatus;
  private readonly writer: Writer;
  private readonly store: JobStore | undefined;
  private phase: JobStatus['phase'] = 'checking';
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
    this.status = this.currentStatus();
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

  carriedOut(): readonly JobItem['write'][] {
    return this.tally.carriedOut;
  }

  /** Calls that are under way are waited for, so that the counts stay exact. */
  stop(reason = translate('jobs.stopped.you')): void {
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
      this.stopReason = translate('jobs.stopped.elsewhere');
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
        if (!this.backsOff(error)) this.stop(translate('jobs.stopped.check', { why: messageOf(error) }));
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
    if (hasStatus(error, 401)) this.stop(translate('jobs.stopped.session'));
    else if (!hasStatus(error, 429)) return false;
    else if (!this.throttle.pause(error as ApiError)) this.stop(translate('jobs.stopped.wait'));
    return true;
  }

  private settle(item: JobItem, outcome: Outcome): void {
    const error = 'error' in outcome ? outcome.error : undefined;
    this.tally.noteOutcome(item, outcome);
    this.throttle.relax();
    this.gatewayErrors = isGatewayError(error) ? this.gatewayErrors + 1 : 0;
    const cause = this.gatewayErrors >= MOST_GATEWAY_ERRORS ? 'jobs.stopped.gateway' : causeToStop(error);
    if (cause) this.stop(translate(cause));
    this.reportSoon();
  }

  private enter(phase: JobStatus['phase']): void {
    this.phase = phase;
    this.report();
  }

  private reportSoon(): void {
    this.reportTimer ??= setTimeout(() => this.report(), REPORT_EVERY_MS);
  }

  private report(): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = undefined;
    this.status = this.currentStatus();
    for (const listener of this.listeners) listener();
  }

  private currentStatus(): JobStatus {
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
