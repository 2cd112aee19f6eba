import { endpointOf, type Endpoint } from './endpoints.ts';
import { ApiError } from './errors.ts';
import { phrase } from './messages.ts';
import { toQuery, type Filter } from './filter.ts';
import type { Http } from './http.ts';
import { RowSet } from './rowKeys.ts';
import type { Row } from './records.ts';
import { rowsIn, stamped } from './rows.ts';
import { number, object, type Json } from './values.ts';

export interface ServerPage {
  rows: Row[];
  total: number;
  totalPages: number | null;
  /** The reply had no paging, so it is the whole list. */
  isWhole: boolean;
  journalPosition?: number | undefined;
}

export type PageReader = (page: number, limit: number) => Promise<ServerPage>;

const PAGES_AT_A_TIME = 4;

export function pageReader(http: Http, resource: string, filter: Filter, signal?: AbortSignal): PageReader {
  const endpoint = endpointOf(resource);
  return async (page, limit) => {
    const query = { page, limit, ...toQuery(endpoint, filter) };
    const reply = await http.read(endpoint.list, { query, signal, isLarge: limit > 100 });
    return toServerPage(reply, endpoint, http.origin);
  };
}

export function toServerPage(reply: Json, endpoint: Endpoint, origin: string): ServerPage {
  const rows = rowsIn(reply, endpoint, origin);
  if (!rows) throw new ApiError('unreadable', { reason: phrase('noRows') });

  const paging = { ...reply, ...object(reply.pagination) };
  const total = number(paging.totalItems) ?? number(paging.total);
  const totalPages = number(paging.totalPages);
  if (total === null && (totalPages ?? 0) > 1)
    throw new ApiError('unreadable', { reason: phrase('noTotal') });
  return {
    rows: rows.map((row) => stamped(row, reply)),
    total: Math.max(total ?? 0, rows.length),
    totalPages,
    isWhole: total === null,
    journalPosition: number(reply.journalPosition) ?? undefined,
  };
}

/** Pages `from` to `to`, in order, a few calls at a time. */
export async function* readPages(
  readPage: PageReader,
  limit: number,
  from: number,
  to: number,
): AsyncGenerator<ServerPage> {
  const underWay: Promise<ServerPage>[] = [];
  for (let next = from; ;) {
    while (next <= to && underWay.length < PAGES_AT_A_TIME) {
      const asked = readPage(next++, limit);
      // A failure is thrown when its page's turn comes, which it never does if the reader stops early.
      asked.catch(() => undefined);
      underWay.push(asked);
    }
    const page = await underWay.shift();
    if (page) yield page;
    if (!page?.rows.length) return;
  }
}

/** The page that was asked for. A server may cap `limit` unannounced: then it takes several of its pages. */
export async function fillPage(
  readPage: PageReader,
  page: number,
  perPage: number,
): Promise<{ rows: Row[]; total: number; totalPages: number }> {
  const asked = await readPage(page, perPage);
  const { total } = asked;
  if (asked.isWhole) return { rows: page === 1 ? distinct(asked.rows) : [], total, totalPages: 1 };

  const totalPages = Math.max(1, Math.ceil(total / perPage));
  const start = (page - 1) * perPage;
  const end = Math.min(total, start + perPage);
  if (start >= total) return { rows: [], total, totalPages };
  const isAsAsked = asked.rows.length === end - start && (asked.totalPages || totalPages) === totalPages;
  if (isAsAsked) return { rows: distinct(asked.rows), total, totalPages };

  const first = page === 1 ? asked : await readPage(1, perPage);
  const size = first.rows.length;
  if (size === 0) return { rows: [], total, totalPages };
  const from = Math.floor(start / size) + 1;
  const rows = from === 1 ? [...first.rows] : [];
  for await (const next of readPages(readPage, size, Math.max(from, 2), Math.ceil(end / size))) {
    rows.push(...next.rows);
  }
  const skipped = (from - 1) * size;
  return { rows: distinct(rows.slice(start - skipped, end - skipped)), total, totalPages };
}

function distinct(rows: Row[]): Row[] {
  const set = new RowSet<Row>();
  set.add(rows);
  return set.rows;
}
