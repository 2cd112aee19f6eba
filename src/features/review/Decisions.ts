import type { Store } from 'ra-core';
import { hasStatus } from '../../dataProvider/errors.ts';
import type { Decision } from '../../dataProvider/records.ts';
import { translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Finding } from '../../views/writes/check.ts';
import { captionOf } from '../../views/writes/words.ts';
import {
  rowOf,
  type Changed,
  type Failed,
  type Outcome,
  type RowWrite,
  type Shortcut,
  type Write,
} from '../../views/writes/write.ts';
import { notChecked, type Writer } from '../../views/writes/Writer.ts';
import {
  DECISIONS_LOCK,
  eraseUnconfirmed,
  HOLD_MS,
  storedUnconfirmed,
  storeUnconfirmed,
  type Unconfirmed,
} from './hold.ts';
import { itemKey, toItem, type Item } from './item.ts';

/** The first check is for a tab that closes early, and the second is the one just before the write. */
const CHECKS_AT_MS = [300, HOLD_MS - 1500];
/** One read serves all that are held, however fast the keys come. */
const BETWEEN_CHECKS_MS = 2500;
/** Time for a decision that a closing page sent to reach the server. */
const SETTLES_IN_MS = 2000;

export interface Made {
  item: Item;
  status: Decision;
  shortcut?: Shortcut | undefined;
}

export interface Returned {
  item: Item;
  message: string;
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
  /** A decision that was made some time ago has turned out not to stand. */
  onLost: (write: Write, why: Changed | Failed) => void;
  /** Nobody would see a message. */
  isUnwatched: () => boolean;
}

const writeOf = ({ item: { kind, row }, status, shortcut }: Made): RowWrite => ({
  declaration: kind,
  row,
  action: status,
  keepalive: true,
  shortcut,
});

const isSearchedFor = ({ shortcut }: Made): boolean => Boolean(shortcut?.filter.search);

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
  private readonly underWay = new Map<string, Made>();
  private readonly listeners = new Set<() => void>();
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private checkedAt = -Infinity;
  private checksUnderWay = 0;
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
  unsettled(): Made[] {
    return [...this.underWay.values(), ...this.held];
  }

  unsettledKeys(): string[] {
    return this.unsettled().map(({ item }) => item.key);
  }

  hold(made: Made): void {
    const timers = [...this.scheduleChecks(made), setTimeout(() => this.release(made), HOLD_MS)];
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
    return hold ? 'held' : this.outcomeOf(made);
  }

  /** Undefined unless it has been sent. */
  outcomeOf(made: Made): Promise<Outcome> | undefined {
    return this.outcomes.get(made);
  }

  /** Ends the wait for an undo. They are still checked first. */
  releaseAll(): void {
    for (const hold of this.holds.values()) Object.assign(hold, { isDue: true, isChecked: false });
    void this.check(this.held);
  }

  /** All at once, checked or not, as a closing tab has no time for a read or a pool. */
  sendAll(): void {
    for (const [made, { write }] of this.holds) this.send(made, write);
  }

  /** Ends when this tab has no decision left that log-out would cut off. */
  settle(): Promise<void> {
    this.releaseAll();
    // A check may be waiting out a 429 for minutes.
    const timer = setTimeout(() => this.sendAll(), 2 * HOLD_MS);
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => {
        if (!this.isIdle()) return;
        clearTimeout(timer);
        unsubscribe();
        resolve();
      });
      this.changed();
    });
  }

  unconfirmed(): Unconfirmed[] {
    return storedUnconfirmed(this.options.store).filter(({ key }) => !this.underWay.has(key));
  }

  /** Finds out what became of decisions whose reply was never seen, or which were refused. */
  async checkUnconfirmed(kind: Declaration, signal?: AbortSignal): Promise<void> {
    const ofKind = (): Unconfirmed[] =>
      this.unconfirmed().filter(({ key }) => key.startsWith(itemKey(kind.name, '')));
    const lastSent = Math.max(0, ...ofKind().map(({ sentAt }) => sentAt));
    if (lastSent === 0 || this.options.isUnwatched()) return;
    await new Promise((resolve) =>
      setTimeout(resolve, Math.min(SETTLES_IN_MS, lastSent + SETTLES_IN_MS - Date.now())),
    );

    const notes = ofKind().filter(({ sentAt }) => sentAt <= lastSent);
    const writes = notes.map(({ key, status = 'approved' }): RowWrite => {
      const row = { id: key.slice(kind.name.length + 1), status: 'pending' };
      return { declaration: kind, row, action: status, label: `${captionOf(kind)} ${row.id}` };
    });
    const findings = await this.options.writer.check(writes, signal);
    notes.forEach((note, index) => this.resolve(note, writes[index]!, findings[index]!));
  }

  private resolve({ key, status, refusal }: Unconfirmed, write: RowWrite, finding: Finding): void {
    const isOpen = this.unconfirmed().some((note) => note.key === key);
    if (!isOpen || this.held.some(({ item }) => item.key === key) || this.options.isUnwatched()) return;
    eraseUnconfirmed(this.options.store, key);
    if (finding.is === 'ready') {
      const message = refusal ?? translate('review.neverArrived');
      this.giveBack(toItem(write.declaration, rowOf(finding.write)), message);
      // The queue says so on the item's card.
      if (this.listeners.size === 0)
        this.options.onLost(finding.write, { is: 'refused', message, error: undefined });
    } else {
      this.returned.delete(key);
      // A row that has left the list proves nothing against a refusal.
      const stands = finding.isAsWanted && (finding.record !== null || refusal === undefined);
      if (status && !stands) this.options.onLost(write, finding);
    }
    this.changed();
  }

  /** A row that only a search finds costs a call each time, so at a quick pace it is checked once. */
  private scheduleChecks(made: Made): ReturnType<typeof setTimeout>[] {
    if (!isSearchedFor(made)) return CHECKS_AT_MS.map((delay) => setTimeout(() => this.checkSoon(), delay));
    const delays = this.holds.size === 0 ? CHECKS_AT_MS : CHECKS_AT_MS.slice(-1);
    return delays.map((delay) => setTimeout(() => void this.check([made]), delay));
  }

  private checkSoon(): void {
    this.checkTimer ??= setTimeout(
      () => {
        this.checkTimer = undefined;
        this.checkedAt = Date.now();
        // Reads that wait for a slow or busy server must not pile up.
        if (this.checksUnderWay > 0) return this.checkSoon();
        void this.check(
          [...this.holds].flatMap(([made, { isDue }]) => (isDue || !isSearchedFor(made) ? made : [])),
        );
      },
      this.checkedAt + BETWEEN_CHECKS_MS - Date.now(),
    );
  }

  private async check(asked: readonly Made[]): Promise<void> {
    this.checksUnderWay++;
    const findings = await this.options.writer
      .check(asked.map(writeOf))
      .catch((error: unknown) => asked.map(() => notChecked(error)));
    this.checksUnderWay--;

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
    this.underWay.set(key, made);
    this.unhold(made);
    this.note(made);
    this.changed();
    void outcome.then((ended) => this.end(made, write, ended));
  }

  private end(made: Made, write: Write, outcome: Outcome): void {
    const { item } = made;
    const isUnwatched = this.options.isUnwatched();
    this.underWay.delete(item.key);
    if (outcome.is === 'done') eraseUnconfirmed(this.options.store, item.key);
    else if (outcome.is === 'changed') {
      // A colleague's write that had no reply may have left the row pending. A hidden tab may never be seen again.
      if (outcome.record === undefined || isUnwatched) this.note(made, outcome.message);
      else eraseUnconfirmed(this.options.store, item.key);
      // It was edited, and is still to be decided.
      if (outcome.record?.status === 'pending')
        this.giveBack(toItem(item.kind, outcome.record), outcome.message);
    } else if (hasStatus(outcome.error, 401)) this.note(made);
    else if (outcome.is === 'refused') {
      this.note(made, outcome.message);
      this.giveBack(item, outcome.message);
    }
    this.changed();
    // What is stored is looked into, and told, once the admin is back.
    if (!isUnwatched || outcome.is !== 'changed') this.options.onSettled(write, outcome);
  }

  private note({ item: { key }, status }: Made, refusal?: string): void {
    storeUnconfirmed(this.options.store, { key, status, sentAt: Date.now(), refusal });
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
