import { WordedError } from './errors.ts';
import { phrase } from './messages.ts';
import { RowSet } from './rowKeys.ts';
import { readPages, type PageReader, type ServerPage } from './paging.ts';
import type { Row } from './records.ts';

export const MAX_ROWS = 50_000;
const PAGE_SIZE = 1000;
const FRONT_SIZE = 100;
const READS = 3;

export interface Progress {
  read: number;
  total: number;
}

interface ReadOptions {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Gets the rows as they come, some of them twice. */
  onRows?: ((rows: Row[]) => void) | undefined;
  /** The read ends early once it has the rows with these ids. */
  until?: string[];
}

export class TooManyRowsError extends WordedError {
  constructor(total: number) {
    super(phrase('tooManyRows', { total, limit: MAX_ROWS }));
  }
}

/** Every matching row, once each, or an error: never a list with holes in it. */
export async function readAll(readPage: PageReader, options: ReadOptions = {}): Promise<Row[]> {
  for (let read = 1; read <= READS; read++) {
    const rows = await readUnlessShifted(readPage, options);
    if (rows) return rows.rows;
  }
  throw new WordedError(phrase('stillChanging'));
}

/** Whoever shows rows as they come gets a few first, in a tenth of a full page's time. */
async function readFirstPage(readPage: PageReader, onRows: ReadOptions['onRows']): Promise<ServerPage> {
  if (onRows) {
    const front = await readPage(1, FRONT_SIZE);
    // That may be the whole list, or as much as the server gives at once.
    if (front.rows.length < FRONT_SIZE || front.rows.length === front.total) return front;
    onRows(front.rows);
  }
  return readPage(1, PAGE_SIZE);
}

/** Offset paging repeats or skips rows when the list shifts, which shows as a new total or a short count. */
async function readUnlessShifted(
  readPage: PageReader,
  { onProgress, onRows, until }: ReadOptions,
): Promise<RowSet<Row> | undefined> {
  const first = await readFirstPage(readPage, onRows);
  const { total } = first;
  const rows = new RowSet<Row>();
  const hasEnough = (): boolean => until?.every((id) => rows.has(id)) ?? false;
  function keep(page: Row[]): void {
    // A few rows may well be found in a list that is too long to read whole.
    if ((until ? rows.size + page.length : total) > MAX_ROWS) throw new TooManyRowsError(total);
    const added = rows.add(page);
    onRows?.(added);
    onProgress?.({ read: rows.size, total });
  }

  keep(first.rows);
  const size = first.rows.length;
  // A single reply cannot shift.
  if (size === total || hasEnough()) return rows;
  if (size === 0) return undefined;

  for await (const page of readPages(readPage, size, 2, Math.ceil(total / size))) {
    if (page.total !== total) return undefined;
    keep(page.rows);
    if (hasEnough()) return rows;
  }
  return rows.size === total ? rows : undefined;
}
