import type { Store } from 'ra-core';
import { describeFailedWrite, hasStatus, isOutcomeUnknown } from '../../dataProvider/errors.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Decision } from '../../dataProvider/records.ts';
import type { Item } from './item.ts';

export const HOLD_MS = 5000;
const PREFIX = 'decisions.';
const LOCK = 'campus-admin.decisions';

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

export interface DecisionsOptions {
  api: CampusDataProvider;
  store: Store;
  onSettled: (made: Made, failure?: string) => void;
}

/** The API has no undo, so a decision waits here before it is sent. This outlives the queue's screen. */
export class Decisions {
  /** Oldest first. */
  held: readonly Made[] = [];
  /** Decisions that did not go through, by the item's key, until it is decided again. */
  readonly returned = new Map<string, Returned>();
  private readonly decided = new Set<string>();
  private readonly timers = new Map<Made, ReturnType<typeof setTimeout>>();
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly listeners = new Set<() => void>();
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

  hold(made: Made): void {
    this.decided.add(made.item.key);
    this.returned.delete(made.item.key);
    this.held = [...this.held, made];
    this.timers.set(
      made,
      setTimeout(() => this.send(made), HOLD_MS),
    );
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

  /** All at once and without waiting, as a closing tab has no time for a pool. */
  sendAll(): void {
    for (const made of this.held) this.send(made);
  }

  /** Ends when this tab and the others have no decision left that log-out would cut off. */
  async settle(): Promise<void> {
    this.sendAll();
    await Promise.all(this.underWay.values());
    if (!('locks' in navigator)) return;
    // A frozen tab would never let go.
    await navigator.locks
      .request(LOCK, { signal: AbortSignal.timeout(2 * HOLD_MS) }, () => {})
      .catch(() => {});
  }

  unconfirmed(): Unconfirmed[] {
    const stored = Object.values(this.options.store.listItems?.(PREFIX) ?? {}) as Unconfirmed[];
    return stored.filter(({ key }) => typeof key === 'string' && !this.underWay.has(key));
  }

  /** Closes the case of an unconfirmed decision, given its item if that is still pending. */
  resolve({ key, refusal }: Unconfirmed, stillPending: Item | undefined): void {
    if (this.underWay.has(key) || this.held.some(({ item }) => item.key === key)) return;
    this.options.store.removeItem(PREFIX + key);
    if (stillPending) this.giveBack(stillPending, refusal ?? 'It never reached the server.');
    else if (this.returned.delete(key)) this.changed();
  }

  private send(made: Made): void {
    const { api, store, onSettled } = this.options;
    const { item, status } = made;
    const note: Unconfirmed = { key: item.key, sentAt: Date.now() };
    const call = api.approve(item.kind.name, { id: item.row.id, status, keepalive: true });
    const outcome = call.then(
      () => void store.removeItem(PREFIX + item.key),
      (error: unknown) => {
        const failure = describeFailedWrite(error, item.kind.texts.statusFailed);
        if (isOutcomeUnknown(error) || hasStatus(error, 401)) return failure;
        store.setItem(PREFIX + item.key, { ...note, refusal: failure });
        this.giveBack(item, failure);
        return failure;
      },
    );
    const settled = outcome.then((failure) => {
      this.underWay.delete(item.key);
      this.changed();
      onSettled(made, failure);
    });
    this.underWay.set(item.key, settled);
    this.unhold(made);
    store.setItem(PREFIX + item.key, note);
    this.changed();
  }

  private giveBack(item: Item, message: string): void {
    this.decided.delete(item.key);
    this.returned.set(item.key, { item, message });
    this.changed();
  }

  private unhold(made: Made): void {
    clearTimeout(this.timers.get(made));
    this.timers.delete(made);
    this.held = this.held.filter((other) => other !== made);
  }

  private changed(): void {
    if (this.held.length === 0 && this.underWay.size === 0) {
      this.releaseLock?.();
      this.releaseLock = undefined;
    } else if (!this.releaseLock && 'locks' in navigator) {
      const released = new Promise<void>((resolve) => (this.releaseLock = resolve));
      void navigator.locks.request(LOCK, { mode: 'shared' }, () => released);
    }
    for (const listener of this.listeners) listener();
  }
}
