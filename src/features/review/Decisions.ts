import type { Store } from 'ra-core';
import { hasStatus } from '../../dataProvider/errors.ts';
import type { Decision } from '../../dataProvider/records.ts';
import { translate } from '../../i18n/index.ts';
import type { Outcome, RowWrite, Write } from '../../views/writes/write.ts';
import { notChecked, type Writer } from '../../views/writes/Writer.ts';
import { DECISIONS_LOCK, HOLD_MS } from './hold.ts';
import { toItem, type Item } from './item.ts';

/** The first check is for a tab that closes early, and the second is the one just before the write. */
const CHECKS_AT_MS = [300, HOLD_MS - 1500];
/** One read serves all that are held, however fast the keys come. */
const BETWEEN_CHECKS_MS = 1000;
const PREFIX = 'decisions.';

export interface Made {
  item: Item;
  status: Decision;
}

export interface Returned {
  item: Item;
  message: string;
}

/** In the admin's store from when a decision is sent until the server has agreed. */
export interface Unconfirmed {
  key: string;
  sentAt: number;
  refusal?: string;
}

interface Hold {
  write: Write;
  timers: ReturnType<typeof setTimeout>[];
  isChecked: boolean;
  /** Its time is up, and it waits only for its check. */
  isDue: boolean;
}

export interface DecisionsOptions {
  writer: Writer;
  store: Store;
  onSettled: (write: Write, outcome: Outcome) => void;
}

const writeOf = ({ item: { kind, row }, status }: Made): RowWrite => ({
  declaration: kind,
  row,
  action: status,
  keepalive: true,
});

/**
 * The API has no undo, so a decision waits here before it is sent, and is checked meanwhile. This outlives the
 * queue's screen.
 */
export class Decisions {
  /** Oldest first. */
  held: readonly Made[] = [];
  /** Decisions that did not go through, by the item's key, until it is decided again. */
  readonly returned = new Map<string, Returned>();
  private readonly decided = new Set<string>();
  private readonly holds = new Map<Made, Hold>();
  private readonly outcomes = new WeakMap<Made, Promise<Outcome>>();
  private readonly underWay = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private checkedAt = -Infinity;
  private releaseLock: (() => void) | undefined;
  private readonly options: DecisionsOptions;

  constructor(options: DecisionsOptions) {
    this.options = options;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  isDecided(key: string): boolean {
    return this.decided.has(key);
  }

  /** Those that are held, or sent and not yet answered. */
  unsettledKeys(): string[] {
    return [...this.underWay, ...this.held.map(({ item }) => item.key)];
  }

  hold(made: Made): void {
    const timers = [
      ...CHECKS_AT_MS.map((delay) => setTimeout(() => this.checkSoon(), delay)),
      setTimeout(() => this.release(made), HOLD_MS),
    ];
    this.decided.add(made.item.key);
    this.returned.delete(made.item.key);
    this.holds.set(made, { write: writeOf(made), timers, isChecked: false, isDue: false });
    this.changed();
  }

  undo(): Made | undefined {
    const last = this.held.at(-1);
    if (!last) return undefined;
    this.unhold(last);
    this.decided.delete(last.item.key);
    this.changed();
    return last;
  }

  /** A held decision takes the reason along. For one that has gone, this gives the outcome to add it to. */
  addReason(made: Made, reason: string): 'held' | Promise<Outcome> | undefined {
    const hold = this.holds.get(made);
    if (hold) hold.write = { ...hold.write, reason };
    return hold ? 'held' : this.outcomes.get(made);
  }

  /** Ends the wait for an undo. They are still checked first. */
  releaseAll(): void {
    for (const hold of this.holds.values()) Object.assign(hold, { isDue: true, isChecked: false });
    void this.check();
  }

  /** All at once, checked or not, as a closing tab has no time for a read or a pool. */
  sendAll(): void {
    for (const [made, { write }] of this.holds) this.send(made, write);
  }

  /** Ends when this tab has no decision left that log-out would cut off. */
  settle(): Promise<void> {
    this.releaseAll();
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => {
        if (!this.isIdle()) return;
        unsubscribe();
        resolve();
      });
      this.changed();
    });
  }

  unconfirmed(): Unconfirmed[] {
    const stored = Object.values(this.options.store.listItems?.(PREFIX) ?? {}) as Unconfirmed[];
    return stored.filter(({ key }) => typeof key === 'string' && !this.underWay.has(key));
  }

  /** Closes the case of an unconfirmed decision, given its item if that is still pending. */
  resolve({ key, refusal }: Unconfirmed, stillPending: Item | undefined): void {
    if (this.underWay.has(key) || this.held.some(({ item }) => item.key === key)) return;
    this.options.store.removeItem(PREFIX + key);
    if (stillPending) this.giveBack(stillPending, refusal ?? translate('review.neverArrived'));
    else this.returned.delete(key);
    this.changed();
  }

  private checkSoon(): void {
    this.checkTimer ??= setTimeout(() => void this.check(), this.checkedAt + BETWEEN_CHECKS_MS - Date.now());
  }

  private async check(): Promise<void> {
    clearTimeout(this.checkTimer);
    this.checkTimer = undefined;
    this.checkedAt = Date.now();
    const asked = this.held;
    const findings = await this.options.writer
      .check(asked.map(writeOf))
      .catch((error: unknown) => asked.map(() => notChecked(error)));

    asked.forEach((made, index) => {
      const [hold, finding] = [this.holds.get(made), findings[index]];
      if (!hold || !finding) return;
      if (finding.is === 'ready') {
        hold.isChecked = true;
        if (hold.isDue) this.send(made, hold.write);
      } else if (finding.is === 'changed' || hold.isDue) {
        this.unhold(made);
        this.end(made, hold.write, finding);
      }
    });
  }

  private release(made: Made): void {
    const hold = this.holds.get(made);
    if (!hold) return;
    hold.isDue = true;
    if (hold.isChecked) this.send(made, hold.write);
    else this.checkSoon();
  }

  private send(made: Made, write: Write): void {
    const { key } = made.item;
    const outcome = this.options.writer.send(write);
    this.outcomes.set(made, outcome);
    this.underWay.add(key);
    this.unhold(made);
    this.note(key);
    this.changed();
    void outcome.then((ended) => this.end(made, write, ended));
  }

  private end({ item }: Made, write: Write, outcome: Outcome): void {
    this.underWay.delete(item.key);
    // A colleague's write that had no reply held this one back, so the row may well be pending still.
    if (outcome.is === 'changed' && outcome.record === undefined) this.note(item.key, outcome.message);
    else if (outcome.is === 'done' || outcome.is === 'changed') {
      this.options.store.removeItem(PREFIX + item.key);
      // It was edited, and is still to be decided.
      if (outcome.record?.status === 'pending')
        this.giveBack(toItem(item.kind, outcome.record), outcome.message);
    } else if (hasStatus(outcome.error, 401)) this.note(item.key);
    else if (outcome.is === 'refused') {
      this.note(item.key, outcome.message);
      this.giveBack(item, outcome.message);
    }
    this.changed();
    this.options.onSettled(write, outcome);
  }

  private note(key: string, refusal?: string): void {
    this.options.store.setItem<Unconfirmed>(PREFIX + key, { key, sentAt: Date.now(), refusal });
  }

  private giveBack(item: Item, message: string): void {
    this.decided.delete(item.key);
    this.returned.set(item.key, { item, message });
  }

  private unhold(made: Made): void {
    this.holds.get(made)?.timers.forEach(clearTimeout);
    this.holds.delete(made);
  }

  private isIdle(): boolean {
    return this.holds.size === 0 && this.underWay.size === 0;
  }

  private changed(): void {
    this.held = [...this.holds.keys()];
    if (this.isIdle()) {
      this.releaseLock?.();
      this.releaseLock = undefined;
    } else if (!this.releaseLock && 'locks' in navigator) {
      const released = new Promise<void>((resolve) => (this.releaseLock = resolve));
      void navigator.locks.request(DECISIONS_LOCK, { mode: 'shared' }, () => released);
    }
    for (const listener of this.listeners) listener();
  }
}
