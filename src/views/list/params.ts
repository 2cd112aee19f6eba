import { isOff, type Filter } from '../../dataProvider/filter.ts';
import type { Sort } from '../../dataProvider/sort.ts';
import { object } from '../../dataProvider/values.ts';

export const PAGE_SIZES = [10, 25, 50, 100];
const DEFAULT_PAGE_SIZE = 10;
export const MAX_SEARCH_LENGTH = 200;

/** All that a list's address says. */
export interface ListParams {
  page: number;
  perPage: number;
  sort?: Sort | undefined;
  /** `search` and the filters that are on. */
  filter: Filter;
  /** Narrows the list to the row with this id. */
  only?: string | undefined;
}

/** Whatever makes no sense falls back to its default. */
export function parseListParams(search: string): ListParams {
  const {
    page = '',
    perPage = '',
    sort,
    order,
    only,
    filter,
    ...keys
  } = Object.fromEntries(new URLSearchParams(search));
  return {
    page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1,
    // In fives, as react-admin's own pager offers them.
    perPage: /^(5|[1-9][05]|100)$/.test(perPage) ? Number(perPage) : DEFAULT_PAGE_SIZE,
    sort: sort ? { field: sort, order: order === 'DESC' ? 'DESC' : 'ASC' } : undefined,
    filter: Object.fromEntries(Object.entries({ ...parseObject(filter), ...keys }).flatMap(cleaned)),
    only: only || undefined,
  };
}

/** react-admin's links, and values that are not text, come as `?filter={…}`. */
function parseObject(json = '{}'): Filter {
  try {
    return object(JSON.parse(json));
  } catch {
    return {};
  }
}

function cleaned([key, value]: [string, unknown]): [string, unknown][] {
  if (typeof value !== 'string') return isOff(value) ? [] : [[key, value]];
  const text = key === 'status' ? value.trim().toLowerCase() : value.trim();
  if (key === 'search' || key === 'q') return text ? [[key, text.slice(0, MAX_SEARCH_LENGTH)]] : [];
  return isOff(text) ? [] : [[key, text]];
}

export function toSearch(params: Partial<ListParams>): string {
  const { page = 1, perPage = DEFAULT_PAGE_SIZE, sort, filter = {}, only } = params;
  const entries = Object.entries(filter).flatMap(cleaned);
  const others = entries.filter(([, value]) => typeof value !== 'string');
  const search = new URLSearchParams({
    ...Object.fromEntries(entries.filter((entry): entry is [string, string] => !others.includes(entry))),
    ...(others.length > 0 && { filter: JSON.stringify(Object.fromEntries(others)) }),
    ...(only && { only }),
    ...(sort && { sort: sort.field, order: sort.order }),
    ...(page > 1 && { page: String(page) }),
    ...(perPage !== DEFAULT_PAGE_SIZE && { perPage: String(perPage) }),
  });
  return search.size > 0 ? `?${search}` : '';
}
