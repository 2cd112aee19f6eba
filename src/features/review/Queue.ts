import { endpointOf } from '../../dataProvider/endpoints.ts';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Shortcut } from '../../views/writes/write.ts';
import type { Decisions, Made, Returned } from './Decisions.ts';
import { PENDING, type Item } from './item.ts';
import type { Pending } from './readPending.ts';
import { inOrder, type Scope } from './scope.ts';

const LOW_WATER = 15;
const READ_AHEAD = 35;
const MOST_CLAIMED_AHEAD = 4;
/** Room at the front of the server's list for the decisions that are held. */
const FRONT_ROWS = 20;

/** What became of an item that was decided or deleted outside the queue. */
export interface Handled {
  /** Null when it is no longer listed. */
  row: Row | null;
  /** The colleague's name, where that is known. */
  by?: string | undefined;
  /** This admin did it, on another screen or in a job. */
  isOwn?: boolean;
}

export interface QueueState {
  /** The undecided items that are loaded and that no colleague holds, in the order of work. */
  items: readonly Item[];
  index: number;
  current: Item | undefined;
  /** The last read did not find the current item. It stays until the admin moves on. */
  isCurrentMissing: boolean;
  handled: Handled | undefined;
  /** Loaded or not, and whoever holds them. */
  remaining: number;

  /** Few items are left ahead, and the server has more. */
  wantsMore: boolean;
  held: readonly Made[];
  returned: Returned[];
}

/** The order of work and the admin's place in it. Only the admin's own keys change the current item. */
export class Queue {
  state: QueueState;
  /** Oldest first, less those that were undone. */
  made: readonly Made[] = [];
  private items: Item[] = [];
  private currentKey: string | undefined;
  private missingKey: string | undefined;
  /** The keys that colleagues hold. Undefined until the first deal, where one is awaited. */
  private theirs: ReadonlySet<string> | undefined;
  /** By key. Nothing goes back to pending, so a read that was under way cannot bring these back. */
  private readonly handled = new Map<string, Handled>();
  private readonly reads = new Map<Declaration, Pending>();
  private readonly decisions: Decisions;
  private readonly scope: Scope;
  private onChange: (() => void) | undefined;

  constructor(decisions: Decisions, scope: Scope, awaitsDeal: boolean) {
    this.decisions = decisions;
    this.scope = scope;
    this.theirs = awaitsDeal ? undefined : new Set();
    this.state = this.snapshot();
  }

  subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    this.update();
    return this.decisions.subscribe(() => this.update());
  };

  /** How many undecided items of a kind a read must bring to reach well past the admin's place. */
  wanted(kind: Declaration): number {
    const behind = this.state.items.slice(0, this.state.index + 1).filter((item) => item.kind === kind);
    return behind.length + (this.theirs?.size ?? 0) + READ_AHEAD;
  }

  /** Items keep their order, those that are no longer pending leave, and new ones join at the end. */
  merge(reads: Pending[]): void {
    const arrivals = reads.flatMap((read) => {
      this.reads.set(read.kind, read);
      const fresh = new Map(read.items.map((item) => [item.key, item]));
      this.items = this.items.flatMap((item) => {
        if (item.kind !== read.kind) return item;
        const now = fresh.get(item.key);
        fresh.delete(item.key);
        if (item.key !== this.currentKey) return now ?? (this.decisions.returned.has(item.key) ? item : []);
        // It stays as the admin began to read it, so that a change since then is found by the check.
        this.missingKey = now ? undefined : item.key;
        return item;
      });
      return [...fresh.values()].filter(({ key }) => !this.decisions.isDecided(key));
    });
    this.items = [...this.items, ...inOrder(arrivals, this.scope.order)];
    this.update();
  }

  /** Those items leave, but for the current one, which says what became of it. */
  markHandled(found: [key: string, Handled][]): void {
    for (const [key, handled] of found) this.handled.set(key, { ...this.handled.get(key), ...handled });
    if (this.items.some(({ key }) => this.handled.has(key))) this.update();
  }

  /** Sets aside what colleagues hold. What they give back comes right after this admin's own claims. */
  deal(theirs: ReadonlySet<string>): void {
    if (this.theirs?.size === theirs.size && [...theirs].every((key) => this.theirs?.has(key))) return;
    const isBack = ({ key }: Item): boolean =>
      key !== this.currentKey && this.theirs?.has(key) === true && !theirs.has(key);
    const others = this.items.filter((item) => !isBack(item));
    const lastClaimed = this.state.items[this.state.index + this.claimsAhead()];
    this.items = others.toSpliced(
      others.indexOf(lastClaimed!) + 1 || others.length,
      0,
      ...this.items.filter(isBack),
    );
    this.theirs = theirs;
    this.update();
  }

  /** A short queue is not hoarded. */
  claimsAhead(): number {
    return Math.min(MOST_CLAIMED_AHEAD, Math.floor(this.items.length / MOST_CLAIMED_AHEAD));
  }

  /** The keys from the current item on, whoever holds them. */
  keysOnward(): string[] {
    const keys = this.items.map(({ key }) => key);
    return keys.slice(Math.max(0, keys.indexOf(this.currentKey ?? '')));
  }

  /** An item that has been handled is decided only `over` the row as it now is. */
  decide(status: Decision, over?: Row): Item | undefined {
    const { current, index, items, handled } = this.state;
    if (!current || (handled && !over)) return undefined;
    const made = {
      item: over ? { ...current, row: over } : current,
      status,
      shortcut: this.shortcutTo(current),
    };
    this.currentKey = (items[index + 1] ?? items[index - 1])?.key;
    this.items = this.items.filter((item) => item !== current);
    this.made = [...this.made, made];
    this.decisions.hold(made);
    return current;
  }

  undo(): Item | undefined {
    const item = this.decisions.undo()?.item;
    if (!item) return undefined;
    this.made = this.made.filter((made) => made.item !== item);
    this.items = this.items.toSpliced(Math.max(0, this.items.indexOf(this.state.current!)), 0, item);
    this.moveTo(item);
    return item;
  }

  move(step: 1 | -1): void {
    const { items, index, handled } = this.state;
    const next = items[index + step];
    if (next) this.moveTo(next);
    else if (handled && step > 0) this.moveTo(items[index - 1]);
  }

  moveTo = (next: Item | undefined): void => {
    // It may be chosen from a list that is a moment behind.
    if (next && !this.items.some(({ key }) => key === next.key)) return;
    if (next?.key !== this.missingKey) this.items = this.items.filter(({ key }) => key !== this.missingKey);
    this.currentKey = next?.key;
    this.update();
  };

  private update(): void {
    // What comes back is next in line.
    const back = this.returned().flatMap(({ item }) =>
      this.items.some(({ key }) => key === item.key) ? [] : item,
    );
    const afterCurrent = this.items.findIndex(({ key }) => key === this.currentKey) + 1;
    this.items = this.items
      .toSpliced(afterCurrent, 0, ...back)
      .filter(({ key }) => key === this.currentKey || !this.handled.has(key));
    this.currentKey ??= this.offered()[0]?.key;
    if (this.missingKey !== this.currentKey) this.missingKey = undefined;
    this.state = this.snapshot();
    this.onChange?.();
  }

  /** The cheapest read that should find an item again. */
  private shortcutTo(item: Item): Shortcut | undefined {
    const { order, ids, department } = this.scope;
    if (!order && !ids) {
      const passed = this.items.filter(({ kind }) => kind === item.kind).indexOf(item);
      return { filter: { ...PENDING, department }, rows: FRONT_ROWS * Math.ceil(passed / FRONT_ROWS + 0.5) };
    }
    const search = text(item.row[endpointOf(item.kind.name).searchBy ?? '']);
    return search ? { filter: { ...PENDING, search }, rows: FRONT_ROWS } : undefined;
  }

  private offered(): Item[] {
    return this.items.filter(({ key }) => key === this.currentKey || this.theirs?.has(key) === false);
  }

  private returned(): Returned[] {
    return [...this.decisions.returned.values()].filter(({ item }) => this.scope.kinds.includes(item.kind));
  }

  private snapshot(): QueueState {
    const items = this.offered();
    const index = items.findIndex(({ key }) => key === this.currentKey);
    const current = items[index];
    const handled = current && this.handled.get(current.key);
    const reads = [...this.reads.values()];
    const ahead = items.slice(index + 1);
    const isLow = ({ kind }: Pending): boolean =>
      ahead.filter((item) => item.kind === kind).length < LOW_WATER;
    return {
      items,
      index,
      current,
      isCurrentMissing: this.missingKey !== undefined,
      handled,
      remaining: reads.reduce((sum, { beyond }) => sum + beyond, this.items.length - Number(!!handled)),

      wantsMore: this.theirs !== undefined && reads.some((read) => !read.isComplete && isLow(read)),
      held: this.decisions.held,
      returned: this.returned(),
    };
  }
}
