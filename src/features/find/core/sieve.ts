/**
 * A Bloom filter of the runs of three letters in some texts. It says for certain that a word is not in them,
 * and so spares a search most of its reading. It holds small integers, which take the least memory.
 */
export type Sieve = readonly number[];

const CELLS = 16;
const BITS_IN_A_CELL = 30;

export function sieveOf(texts: string[]): Sieve {
  const cells = new Array<number>(CELLS).fill(0);
  for (const text of texts) {
    let run = 0;
    for (let at = 0; at < text.length; at++) {
      // Each shift moves a letter further out, and the third drops it.
      run = (run << 11) ^ text.charCodeAt(at);
      if (at < 2) continue;
      const hash = Math.imul(run, 0x9e3779b1) >>> 16;
      cells[hash % CELLS]! |= 1 << (Math.floor(hash / CELLS) % BITS_IN_A_CELL);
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
export function sift<Item extends Sieved>(items: readonly Item[], needles: string[]): Item[] {
  const table = tables.get(items) ?? tableOf(items);
  const wanted = sieveOf(needles);
  const kept: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    let cell = 0;
    while (cell < CELLS && (wanted[cell]! & ~table[at * CELLS + cell]!) === 0) cell++;
    if (cell === CELLS) kept.push(items[at]!);
  }
  return kept;
}
