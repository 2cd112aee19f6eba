import { endpointOf, type RecordOf, type ResourceName } from './endpoints.ts';
import { localPart, narrow, toQuery, type Filter } from './filter.ts';
import type { Http } from './http.ts';
import { LastRead } from './LastRead.ts';
import { fillPage, pageReader } from './paging.ts';
import type { Id } from './path.ts';
import { readAll, type Progress } from './readAll.ts';
import type { Row } from './records.ts';
import { isSorted, sortedSlice, type Sort, type SortValue } from './sort.ts';

export interface Abortable {
  signal?: AbortSignal | undefined;
}

/** What a screen can add to a call that reads a whole list. */
export interface ListMeta {
  sortValue?: SortValue | undefined;
  onProgress?: (progress: Progress) => void;
  /** Its own, to keep the rows for as long as it shows them. */
  lastRead?: LastRead;
}

interface Matching extends Abortable {
  filter?: Filter | undefined;
  sort?: Sort | undefined;
  meta?: ListMeta | undefined;
}

export interface ListParams extends Matching {
  pagination?: { page: number; perPage: number };
}

export interface ListResult<Item> {
  data: Item[];
  total: number;
  meta: { totalPages: number };
}

export interface AllParams extends Matching {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Each page as the API sent it. If the list shifts and is read again, rows come again. */
  onRows?: ((rows: Row[]) => void) | undefined;
}

export interface Lists {
  /** One call, unless it is sorted or has a filter that the API lacks: then the page is cut from all rows. */
  getList<Name extends ResourceName>(
    resource: Name,
    params?: ListParams,
  ): Promise<ListResult<RecordOf<Name>>>;
  /** Every matching row, on every page, as it is now. With a journal, also its position when the read began. */
  getAll<Name extends ResourceName>(
    resource: Name,
    params?: AllParams,
  ): Promise<{ data: RecordOf<Name>[]; journalPosition?: number }>;
  /** Reads the list once, as far as the last of the ids. */
  getMany<Name extends ResourceName>(
    resource: Name,
    params: { ids: readonly Id[] } & Abortable,
  ): Promise<{ data: RecordOf<Name>[] }>;
  getManyReference<Name extends ResourceName>(
    resource: Name,
    params: { target: string; id: Id } & ListParams,
  ): Promise<ListResult<RecordOf<Name>>>;
}

const FIRST_PAGE = { page: 1, perPage: 10 };

/** One page of rows that are all at hand. */
export async function cutPage<Item extends Row>(rows: Item[], params: ListParams): Promise<ListResult<Item>> {
  const { page, perPage } = params.pagination ?? FIRST_PAGE;
  return {
    data: await sortedSlice(rows, params, (page - 1) * perPage, page * perPage),
    total: rows.length,
    meta: { totalPages: Math.max(1, Math.ceil(rows.length / perPage)) },
  };
}

const reportSearchIn = (resource: string, filter: Filter): string | undefined =>
  resource === 'anonymous-reports' ? toQuery(endpointOf(resource), filter).search : undefined;

async function rightlyFound(resource: string, rows: Row[], filter: Filter): Promise<Row[]> {
  const search = reportSearchIn(resource, filter);
  if (!search) return rows;
  // Its table of look-alike letters stays out of the first download.
  const { reportMatches } = await import('./reportSearch.ts');
  return rows.filter((row) => reportMatches(row, search));
}

export function createLists(http: Http): Lists {
  let sinceFirstPage = new LastRead();
  const underWay = new Map<string, Promise<Row[]>>();

  const sourceOf = (resource: string, filter: Filter): string =>
    JSON.stringify([resource, toQuery(endpointOf(resource), filter), http.writesEnded()]);

  const matching = async (resource: string, rows: Row[], filter: Filter): Promise<Row[]> =>
    narrow(await rightlyFound(resource, rows, filter), localPart(endpointOf(resource), filter));

  async function getList(resource: string, params: ListParams = {}): Promise<ListResult<Row>> {
    const { pagination: { page, perPage } = FIRST_PAGE, filter = {}, sort, meta = {}, signal } = params;
    const readPage = pageReader(http, resource, filter, signal);
    const conditions = localPart(endpointOf(resource), filter);
    if (!isSorted(sort) && Object.keys(conditions).length === 0) {
      const { rows, total, totalPages } = await fillPage(readPage, page, perPage);
      // Even the count must leave out the reports that were found by their author.
      const isSafe =
        !reportSearchIn(resource, filter) || (await rightlyFound(resource, rows, filter)).length === total;
      if (isSafe) return { data: rows, total, meta: { totalPages } };
    }

    if (page === 1) sinceFirstPage = new LastRead();
    const asked = {
      source: sourceOf(resource, filter),
      cut: JSON.stringify([page, perPage, sort, conditions]),
    };
    const rows = await (meta.lastRead ?? sinceFirstPage).rows(asked, () => readAll(readPage, meta));
    return cutPage(await matching(resource, rows, filter), params);
  }

  /** Each row of a table asks for its own references at the same moment, and one read serves them all. */
  function readTogether(resource: string, filter: Filter): Promise<Row[]> {
    const source = sourceOf(resource, filter);
    const read =
      underWay.get(source) ??
      readAll(pageReader(http, resource, filter)).finally(() => underWay.delete(source));
    underWay.set(source, read);
    return read;
  }

  // Sound, because the rows are read with the fields of the resource that is named.
  return {
    getList,

    async getAll(resource: string, params: AllParams = {}) {
      const { filter = {}, signal } = params;
      const readPage = pageReader(http, resource, filter, signal);
      let journalPosition: number | undefined;
      const rows = await readAll(async (page, limit) => {
        const sent = await readPage(page, limit);
        journalPosition ??= sent.journalPosition;
        return sent;
      }, params);
      const data = await sortedSlice(await matching(resource, rows, filter), params);
      return journalPosition === undefined ? { data } : { data, journalPosition };
    },

    async getMany(resource: string, { ids, signal }: { ids: readonly Id[] } & Abortable) {
      const wanted = new Set(ids.map(String));
      const rows = await readAll(pageReader(http, resource, {}, signal), { until: [...wanted] });
      return { data: rows.filter(({ id }) => wanted.has(id)) };
    },

    async getManyReference(resource: string, params: { target: string; id: Id } & ListParams) {
      const { target, id, filter = {} } = params;
      const rows = await matching(resource, await readTogether(resource, filter), filter);
      return cutPage(narrow(rows, { [target]: id }), params);
    },
  } as Lists;
}
