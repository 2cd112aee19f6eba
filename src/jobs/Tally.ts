import { labelOf, type Changed, type Outcome, type Write } from '../views/writes/write.ts';
import type { Finding } from '../views/writes/check.ts';
import type { Counts, Job, JobItem } from './job.ts';

/** Why a row failed or was skipped. */
export interface RowNote {
  name: string;
  message: string;
  /** It got no answer, and may have been carried out. */
  isUnknown?: boolean;
}

/** Every item is in exactly one of done, skipped, failures and notTried. */
export interface Totals extends Counts {
  total: number;
  /** Those that were refused, and those whose outcome is unknown. */
  failures: RowNote[];
  /** Those of the skipped that were found since the page was loaded. */
  skips: RowNote[];
  /** While running, this includes the calls under way. */
  notTried: number;
}

/** What has become of each of a job's items. */
export class Tally {
  readonly waiting: Set<JobItem>;
  readonly failures = new Map<JobItem, RowNote>();
  readonly counts: Counts;
  /** What was done since the page was loaded. */
  readonly carriedOut: Write[] = [];
  private readonly skips: RowNote[] = [];

  constructor({ key, label, plan, reason, items, earlier }: Job) {
    const details = { job: { id: key, label, plan }, reason };
    this.waiting = new Set(items.map((item) => ({ ...item, write: { ...item.write, ...details } })));
    this.counts = { done: 0, skipped: 0, ...earlier };
  }

  /** What was not tried, and what got no reply. */
  unfinished(): JobItem[] {
    return [...[...this.failures.keys()].filter(({ isUnsure }) => isUnsure), ...this.waiting];
  }

  noteFinding(item: JobItem, finding: Finding): void {
    this.failures.delete(item);
    if (finding.is === 'changed') return this.skip(item, finding);
    this.waiting.add(Object.assign(item, { write: finding.write, isUnsure: false }));
  }

  noteOutcome(item: JobItem, outcome: Outcome): void {
    if (outcome.is === 'changed') return this.skip(item, outcome);
    this.waiting.delete(item);
    if (outcome.is === 'done') return this.noteDone(item);
    item.isUnsure = outcome.is === 'unknown';
    this.failures.set(item, {
      name: labelOf(item.write),
      message: outcome.message,
      isUnknown: item.isUnsure,
    });
  }

  totals(): Totals {
    const { done, skipped } = this.counts;
    const notTried = this.waiting.size;
    const total = done + skipped + this.failures.size + notTried;
    return { done, skipped, notTried, total, failures: [...this.failures.values()], skips: [...this.skips] };
  }

  private noteDone({ write }: JobItem): void {
    this.counts.done++;
    this.carriedOut.push(write);
  }

  private skip(item: JobItem, { isAsWanted, message, record }: Changed): void {
    this.waiting.delete(item);
    // The job's own write got through after all.
    if (isAsWanted && item.isUnsure) return this.noteDone(item);
    this.counts.skipped++;
    this.skips.push({ name: record ? item.write.declaration.nameOf(record) : labelOf(item.write), message });
  }
}
