const MODULUS = 2 ** 31 - 1;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Stamp {
  _id: string;
  createdAt: string;
}

/** The same choices on every run (a Lehmer generator), with dates counted from the moment it is made. */
export class Random {
  readonly #now = Date.now();
  #state = 20_240_817;

  /** At least 0 and less than 1. */
  fraction(): number {
    this.#state = (this.#state * 48_271) % MODULUS;
    return this.#state / MODULUS;
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)] as Item;
  }

  /** Up to `count` different items. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    return [...new Set(Array.from({ length: count }, () => this.pick(items)))];
  }

  /** Of a range that no Indian subscriber has. */
  phoneNumber(): string {
    return `+91 55501 ${this.integer(10_000, 99_999)}`;
  }

  daysFromNow(days: number): string {
    return new Date(this.#now + days * DAY_MS).toISOString();
  }

  /** The id and date of a record that was made some days ago. */
  stamp(daysAgo: number): Stamp {
    const hex = (): string => this.integer(0, 0xffffff).toString(16).padStart(6, '0');
    return { _id: hex() + hex() + hex() + hex(), createdAt: this.daysFromNow(-daysAgo) };
  }
}
