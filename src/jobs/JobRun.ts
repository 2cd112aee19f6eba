import {
  describeFailedWrite,
  hasStatus,
  isConnectionLost,
  isOutcomeUnknown,
  messageOf,
} from '../dataProvider/errors.ts';
import type { Counts, Job, JobItem } from './job.ts';
import { jobLock } from './storedJobs.ts';
import { Throttle } from './Throttle.ts';

const CALLS_AT_A_TIME = 4;
const REPORT_EVERY_MS = 150;
const SAVE_EVERY_MS = 1000;

export interface Failure extends JobItem {
  message: string;
}

/** Every item is in exactly one of done, skipped, failures and notTried. */
export interface Account extends Counts {
  phase: 'checking' | 'running' | 'stopping' | 'ended';
  total: number;
  failures: Failure[];
  /** While running, this includes the calls under way. */
  notTried: number;
  pausedForSeconds: number;
  stopReason: string | undefined;
}

/** Runs a job and keeps its account. */
export class JobRun {
  readonly job: Job;
  private phase: Account['phase'] = 'checking';
  private readonly counts: Counts;
  private readonly waiting: Map<string, JobItem>;
  private readonly underWay = new Set<string>();
  private readonly failures = new Map<string, Failure>();
  private stopReason: string | undefined;
  private controller = new AbortController();
  private throttle = new Throttle(() => this.reportSoon());
  private isOwner = false;
  private savedAt = 0;
  private reportTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly onReport: (account: Account) => void;

  constructor(job: Job, onReport: (account: Account) => void) {
    this.job = job;
    this.onReport = onReport;
    this.counts = { done: 0, skipped: 0, ...job.earlier };
    this.waiting = new Map(job.items.map((item) => [item.id, item]));
  }

  start(): Promise<void> {
    return this.runAlone(this.job.items, this.job.earlier !== undefined);
  }

  /** Takes up what was not tried, and what got no reply. */
  resume(): Promise<void> {
    const unsure = [...this.failures.values()].filter(({ isUnsure }) => isUnsure);
    return this.runAlone([...unsure, ...this.waiting.values()], true);
  }

  retryFailed(): Promise<void> {
    return this.runAlone([...this.failures.values()], true);
  }

  /** Calls that are under way are waited for, so that the account stays exact. */
  stop(reason = 'You stopped the job.'): void {
    if (this.phase === 'ended' || this.controller.signal.aborted) return;
    this.stopReason = reason;
    this.phase = 'stopping';
    this.controller.abort();
    this.report();
  }

  save(): void {
    if (!this.isOwner) return;
    this.savedAt = Date.now();
    const left = [...this.failures.values(), ...this.waiting.values()];
    this.job.store?.save(
      left.map((item) => (this.underWay.has(item.id) ? { ...item, isUnsure: true } : item)),
      this.counts,
    );
  }

  /** The browser frees the lock when a tab closes or crashes. It has locks on HTTPS and localhost only. */
  private async runAlone(items: JobItem[], needsRecheck: boolean): Promise<void> {
    if (this.isOwner) return;
    // Before the wait for the lock, so that the last summary goes at once and a stop is not missed.
    this.controller = new AbortController();
    this.stopReason = undefined;
    this.phase = 'checking';
    this.report();
    if (!('locks' in navigator)) return this.run(items, needsRecheck);
    await navigator.locks.request(jobLock(this.job.key), { ifAvailable: true }, async (lock) => {
      if (lock) return this.run(items, needsRecheck);
      if (this.isOwner) return;
      this.stopReason = 'This job is already running in another tab.';
      this.phase = 'ended';
      this.report();
    });
  }

  private async run(items: JobItem[], needsRecheck: boolean): Promise<void> {
    this.isOwner = true;
    this.throttle = new Throttle(() => this.reportSoon());
    try {
      const queue = (needsRecheck ? await this.recheck(items) : items).values();
      this.phase = 'running';
      this.save();
      this.report();
      if (this.job.verify) await this.verifyFirst(queue, this.job.verify);
      await Promise.all(Array.from({ length: CALLS_AT_A_TIME }, () => this.work(queue)));
    } catch (error) {
      this.stop(`The job stopped, because the rows could not be checked. ${messageOf(error)}`);
    }
    const isUnfinished =
      this.waiting.size > 0 || [...this.failures.values()].some(({ isUnsure }) => isUnsure);
    if (isUnfinished) this.save();
    else this.job.store?.erase();
    this.isOwner = false;
    this.phase = 'ended';
    this.report();
  }

  private async recheck(items: JobItem[]): Promise<JobItem[]> {
    const { signal } = this.controller;
    const findingFor = await this.throttle.call(() => this.job.recheck(items, signal), signal);
    signal.throwIfAborted();
    return items.flatMap((item) => {
      const finding = findingFor(item);
      this.failures.delete(item.id);
      this.waiting.delete(item.id);
      if (finding.is !== 'stillToDo') {
        this.counts[finding.is === 'asWanted' && item.isUnsure ? 'done' : 'skipped']++;
        return [];
      }
      const renewed = { id: item.id, name: finding.name };
      this.waiting.set(item.id, renewed);
      return renewed;
    });
  }

  /** One call at a time until one succeeds, so that a call that does the wrong thing does it only once. */
  private async verifyFirst(queue: Iterable<JobItem>, verify: NonNullable<Job['verify']>): Promise<void> {
    const { signal } = this.controller;
    const first = await this.work(queue, true);
    if (!first || (await this.throttle.call(() => verify(first, signal), signal))) return;
    this.counts.done--;
    this.failures.set(first.id, {
      ...first,
      message: 'The server accepted the call, but the row is as it was.',
    });
    this.stop('The job stopped, because the first status did not change. This server may need another call.');
  }

  /** Workers share one iterator, which leaving a loop does not close. */
  private async work(queue: Iterable<JobItem>, untilSuccess = false): Promise<JobItem | undefined> {
    for (const item of queue) {
      if (this.controller.signal.aborted) break;
      if ((await this.attempt(item)) && untilSuccess) return item;
    }
    return undefined;
  }

  private async attempt(item: JobItem): Promise<boolean> {
    const { signal } = this.controller;
    try {
      await this.throttle.call(async () => {
        this.underWay.add(item.id);
        await this.job.write(item).finally(() => this.underWay.delete(item.id));
      }, signal);
      this.waiting.delete(item.id);
      this.counts.done++;
      return true;
    } catch (error) {
      if (hasStatus(error, 401)) this.stop('The job stopped, because your session has expired.');
      else if (hasStatus(error, 429))
        this.stop('The job stopped, because the server keeps asking it to wait.');
      else if (error !== signal.reason) this.fail(item, error);
      return false;
    } finally {
      this.reportSoon();
    }
  }

  private fail(item: JobItem, error: unknown): void {
    const message = describeFailedWrite(error, messageOf(error));
    this.waiting.delete(item.id);
    this.failures.set(item.id, { ...item, message, isUnsure: isOutcomeUnknown(error) });
    if (isConnectionLost(error)) this.stop('The job stopped, because the connection was lost.');
  }

  private reportSoon(): void {
    this.reportTimer ??= setTimeout(() => {
      if (Date.now() - this.savedAt >= SAVE_EVERY_MS) this.save();
      this.report();
    }, REPORT_EVERY_MS);
  }

  private report(): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = undefined;
    this.onReport(this.account());
  }

  account(): Account {
    const { done, skipped } = this.counts;
    return {
      phase: this.phase,
      done,
      skipped,
      failures: [...this.failures.values()],
      notTried: this.waiting.size,
      total: done + skipped + this.failures.size + this.waiting.size,
      pausedForSeconds: Math.max(0, Math.ceil((this.throttle.pausedUntil - Date.now()) / 1000)),
      stopReason: this.stopReason,
    };
  }
}
