/**
 * A Bloom filter of the runs of three and four letters in some texts. It says for certain that a word is not in them,
 * and so spares a search most of its reading. It holds small integers, which take the least memory.
 */
export type Sieve = readonly number[];

const CELLS = 32;
const BITS_IN_A_CELL = 30;

function add(cells: number[], run: number): void {
  const hash = Math.imul(run, 0x9e3779b1) >>> 16;
  cells[hash % CELLS]! |= 1 << (Math.floor(hash / CELLS) % BITS_IN_A_CELL);
}

export function sieveOf(texts: string[]): Sieve {
  const cells = new Array<number>(CELLS).fill(0);
  for (const text of texts) {
    let run = 0;
    for (let at = 0; at < text.length; at++) {
      // Each shift moves a letter further out, and the fourth drops it.
      run = (run << 8) ^ text.charCodeAt(at);
      if (at >= 2) add(cells, run << 8);
      if (at >= 3) add(cells, run);
    }
  }
  return cells;
}

interface Sieved {
  sieve: Sieve;
}

/** A list's sieves side by side, since to fetch each from its own place in memory takes as long as reading. */
const tables = new WeakMap<readonly Sieved[], Int32Array>();

function tableOf(items: readonly Sieved[]): Int32Array {
  const table = new Int32Array(items.length * CELLS);
  items.forEach(({ sieve }, at) => table.set(sieve, at * CELLS));
  tables.set(items, table);
  return table;
}

/** Every item that holds all the needles, and a few that do not, in their order. */
export function sift<Item extends Sieved>(items: readonly Item[], needles: string[]): readonly Item[] {
  const wanted = sieveOf(needles);
  const cells = [...wanted.keys()].filter((cell) => wanted[cell] !== 0);
  if (cells.length === 0) return items;
  const table = tables.get(items) ?? tableOf(items);
  const kept: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    let passed = 0;
    for (; passed < cells.length; passed++) {
      const cell = cells[passed]!;
      if ((wanted[cell]! & ~table[at * CELLS + cell]!) !== 0) break;
    }
    if (passed === cells.length) kept.push(items[at]!);
  }
  return kept;
}
