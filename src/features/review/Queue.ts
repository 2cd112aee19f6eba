import type { Decision } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Decisions, Made, Returned } from './Decisions.ts';
import type { Item } from './item.ts';
import type { Pending } from './readPending.ts';

const LOW_WATER = 15;
const READ_AHEAD = 35;

export interface QueueState {
  /** The undecided items that are loaded, in the order of work. */
  items: readonly Item[];
  index: number;
  current: Item | undefined;
  /** The last read did not find the current item. It stays until the admin moves on. */
  isCurrentMissing: boolean;
  /** Loaded or not. */
  remaining: number;
  /** Few items are left ahead, and the server has more. */
  wantsMore: boolean;
  held: readonly Made[];
  returned: Returned[];
}

/** The order of work and the admin's place in it. Only the admin's own keys change the current item. */
export class Queue {
  state: QueueState;
  private items: Item[] = [];
  private currentKey: string | undefined;
  private missingKey: string | undefined;
  private readonly reads = new Map<Declaration, Pending>();
  private readonly decisions: Decisions;
  private readonly kinds: Declaration[];
  private onChange: (() => void) | undefined;

  constructor(decisions: Decisions, kinds: Declaration[]) {
    this.decisions = decisions;
    this.kinds = kinds;
    this.state = this.snapshot();
  }

  subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    this.update();
    return this.decisions.subscribe(() => this.update());
  };

  /** How many undecided items of a kind a read must bring to reach well past the admin's place. */
  wanted(kind: Declaration): number {
    return this.items.slice(0, this.state.index).filter((item) => item.kind === kind).length + READ_AHEAD;
  }

  /** Items keep their order, those that are no longer pending leave, and new ones join at the end. */
  merge(reads: Pending[]): void {
    for (const read of reads) {
      this.reads.set(read.kind, read);
      const fresh = new Map(read.items.map((item) => [item.key, item]));
      const kept = this.items.flatMap((item) => {
        if (item.kind !== read.kind) return item;
        const now = fresh.get(item.key);
        fresh.delete(item.key);
        if (item.key === this.currentKey) this.missingKey = now ? undefined : item.key;
        return now ?? (item.key === this.currentKey || this.decisions.returned.has(item.key) ? item : []);
      });
      this.items = [...kept, ...[...fresh.values()].filter(({ key }) => !this.decisions.isDecided(key))];
    }
    this.update();
  }

  decide(status: Decision): Item | undefined {
    const { current, index } = this.state;
    if (!current) return undefined;
    this.currentKey = (this.items[index + 1] ?? this.items[index - 1])?.key;
    this.items = this.items.filter((item) => item !== current);
    this.decisions.hold({ item: current, status });
    return current;
  }

  undo(): Item | undefined {
    const item = this.decisions.undo()?.item;
    if (!item) return undefined;
    this.items = this.items.toSpliced(Math.max(0, this.state.index), 0, item);
    this.moveTo(item);
    return item;
  }

  move(step: 1 | -1): void {
    const next = this.items[this.state.index + step];
    if (next) this.moveTo(next);
  }

  moveTo = ({ key }: Item): void => {
    if (key !== this.missingKey) this.items = this.items.filter((item) => item.key !== this.missingKey);
    this.currentKey = key;
    this.update();
  };

  private update(): void {
    // What comes back is next in line.
    const back = this.returned().flatMap(({ item }) =>
      this.items.some(({ key }) => key === item.key) ? [] : item,
    );
    const afterCurrent = this.items.findIndex(({ key }) => key === this.currentKey) + 1;
    if (back.length > 0) this.items = this.items.toSpliced(afterCurrent, 0, ...back);
    this.currentKey ??= this.items[0]?.key;
    if (this.missingKey !== this.currentKey) this.missingKey = undefined;
    this.state = this.snapshot();
    this.onChange?.();
  }

  private returned(): Returned[] {
    return [...this.decisions.returned.values()].filter(({ item }) => this.kinds.includes(item.kind));
  }

  private snapshot(): QueueState {
    const { items } = this;
    const index = items.findIndex(({ key }) => key === this.currentKey);
    const reads = [...this.reads.values()];
    const ahead = items.slice(index + 1);
    const isLow = ({ kind }: Pending): boolean =>
      ahead.filter((item) => item.kind === kind).length < LOW_WATER;
    return {
      items,
      index,
      current: items[index],
      isCurrentMissing: this.missingKey !== undefined,
      remaining: reads.reduce((sum, { beyond }) => sum + beyond, items.length),
      wantsMore: reads.some((read) => !read.isComplete && isLow(read)),
      held: this.decisions.held,
      returned: this.returned(),
    };
  }
}
