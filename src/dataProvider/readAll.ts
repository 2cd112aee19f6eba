import { RowSet } from './keys.ts';
import { readPages, type PageReader } from './paging.ts';
import type { Row } from './records.ts';

export const MAX_ROWS = 50_000;
const PAGE_SIZE = 1000;
const READS = 3;

export interface Progress {
  read: number;
  total: number;
}

/** Every matching row, once each, or an error: never a list with holes in it. */
export async function readAll(
  readPage: PageReader,
  onProgress?: (progress: Progress) => void,
): Promise<Row[]> {
  for (let read = 1; read <= READS; read++) {
    const rows = await readUnlessShifted(readPage, onProgress);
    if (rows) return rows;
  }
  throw new Error('The list is still changing, so it could not be read whole. Try again in a moment.');
}

/** Offset paging repeats or skips rows when the list shifts, which shows as a new total or a short count. */
async function readUnlessShifted(
  readPage: PageReader,
  onProgress?: (progress: Progress) => void,
): Promise<Row[] | undefined> {
  const first = await readPage(1, PAGE_SIZE);
  const { total } = first;
  if (total > MAX_ROWS) {
    throw new Error(
      `${total.toLocaleString('en-US')} rows match, and at most ${MAX_ROWS.toLocaleString('en-US')} can be ` +
        'read at once. Narrow the search or filters.',
    );
  }

  const rows = new RowSet();
  const keep = (page: Row[]): void => {
    rows.add(page);
    onProgress?.({ read: rows.size, total });
  };
  keep(first.rows);
  const size = first.rows.length;
  // A single reply cannot shift.
  if (size === total) return rows.rows;
  if (size === 0) return undefined;

  for await (const page of readPages(readPage, size, 2, Math.ceil(total / size))) {
    if (page.total !== total) return undefined;
    keep(page.rows);
  }
  return rows.size === total ? rows.rows : undefined;
}
