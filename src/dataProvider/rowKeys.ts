const MADE_UP = 'unkeyed:';
const COPY = /~\d+$/;

/** 32 bits in the manner of FNV-1a. The shift lets a letter's high bits reach the low ones. */
function digest(words: string, multiplier: number): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < words.length; index++) {
    hash = Math.imul(hash ^ words.charCodeAt(index), multiplier);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * The key of a row that came without an id, from the fields that are kept. Addresses and the journal's cases
 * hold such keys, so neither this nor a report's fields may change without a migration.
 */
export function makeKey(fields: object): string {
  const words = JSON.stringify(Object.values(fields));
  return MADE_UP + digest(words, 0x01000193) + digest(words, 0x5bd1e995);
}

export const isMadeUp = (id: string): boolean => id.startsWith(MADE_UP);

/** What identical rows have in common. A server's id is its own. */
export const sharedKeyOf = (id: string): string => (isMadeUp(id) ? id.replace(COPY, '') : id);

/** Collects pages. A row with an id is kept once, and each further copy of a row without one is numbered. */
export class RowSet<Row extends { id: string }> {
  readonly #rows = new Map<string, Row>();
  readonly #copies = new Map<string, number>();

  /** Gives the rows as they are kept. */
  add(rows: Row[]): Row[] {
    const kept = rows.map((row) => (isMadeUp(row.id) ? this.#numbered(row) : row));
    for (const row of kept) this.#rows.set(row.id, row);
    return kept;
  }

  #numbered(row: Row): Row {
    const copy = (this.#copies.get(row.id) ?? 0) + 1;
    this.#copies.set(row.id, copy);
    return copy === 1 ? row : { ...row, id: `${row.id}~${copy}` };
  }

  has(id: string): boolean {
    return this.#rows.has(id);
  }

  get size(): number {
    return this.#rows.size;
  }

  get rows(): Row[] {
    return [...this.#rows.values()];
  }
}
