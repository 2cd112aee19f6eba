import quickselect from 'quickselect';
import { nextTask } from './nextTask.ts';
import type { Row } from './records.ts';
import { isObject, text, valueAt } from './values.ts';

export interface Sort {
  field: string;
  order: 'ASC' | 'DESC';
}

export type SortValue = (row: Row) => string | number | null;

export interface Sorting {
  sort?: Sort | undefined;
  /** For a column that is computed from several fields. */
  meta?: { sortValue?: SortValue | undefined } | undefined;
}

/** Comparing text is slow, so no more rows than this are sorted without a pause for the page. */
const ROWS_AT_A_TIME = 5000;

/** By `id` is what react-admin asks for when nobody has chosen an order, so it means the API's own. */
export const isSorted = (sort: Sort | undefined): sort is Sort =>
  Boolean(sort?.field) && sort?.field !== 'id';

/** A list sorts by its length, and a reference by its name. */
function plainValue(value: unknown): ReturnType<SortValue> {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (Array.isArray(value)) return value.length;
  return (isObject(value) ? Object.values(value).map(text).join(' ').trim() : text(value)) || null;
}

/** Rows `start` up to `end` of the sorted list. Unknown values come last, and equal ones keep their order. */
export async function sortedSlice<Item extends Row>(
  rows: Item[],
  { sort, meta }: Sorting,
  start = 0,
  end = rows.length,
): Promise<Item[]> {
  if (!isSorted(sort)) return rows.slice(start, end);

  const valueOf = meta?.sortValue ?? ((row: Row) => plainValue(valueAt(row, sort.field)));
  const keyed = rows.map((row, place) => ({ row, place, key: valueOf(row) }));
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
  const direction = sort.order === 'DESC' ? -1 : 1;
  function compareKeys(a: ReturnType<SortValue>, b: ReturnType<SortValue>): number {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)));
  }
  const compare = (a: (typeof keyed)[number], b: typeof a): number =>
    compareKeys(a.key, b.key) || a.place - b.place;

  /** Brings the smallest of the rows at `from` and after to the places before `to`, in one pass. */
  async function gather(from: number, to: number): Promise<void> {
    if (to === from || to >= keyed.length) return;
    if (keyed.length > ROWS_AT_A_TIME) await nextTask();
    quickselect(keyed, to, from, keyed.length - 1, compare);
  }

  const sorted: Item[] = [];
  await gather(0, start);
  for (let from = start; from < Math.min(end, rows.length); from += ROWS_AT_A_TIME) {
    const to = Math.min(end, from + ROWS_AT_A_TIME);
    await gather(from, to);
    for (const { row } of keyed.slice(from, to).sort(compare)) sorted.push(row);
  }
  return sorted;
}
