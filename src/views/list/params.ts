import { endpointOf } from '../../dataProvider/endpoints.ts';
import { toQuery } from '../../dataProvider/filter.ts';

export const PAGE_SIZES = [10, 25, 50, 100];
const DEFAULT_PAGE_SIZE = 10;
export const MAX_SEARCH_LENGTH = 200;

export interface Sort {
  field: string;
  order: 'ASC' | 'DESC';
}

/** All that a list's address says. */
export interface ListParams {
  page: number;
  perPage: number;
  sort?: Sort | undefined;
  /** `search` and the filters, as they go to the API. */
  filter: Record<string, string>;
  /** Narrows the list to the row with this id. */
  only?: string | undefined;
}

/** Whatever makes no sense falls back to its default. */
export function parseListParams(resource: string, search: string): ListParams {
  const {
    page = '',
    perPage,
    sort,
    order,
    only,
    ...filter
  } = Object.fromEntries(new URLSearchParams(search));
  return {
    page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1,
    perPage: PAGE_SIZES.find((size) => size === Number(perPage)) ?? DEFAULT_PAGE_SIZE,
    sort: sort ? { field: sort, order: order === 'DESC' ? 'DESC' : 'ASC' } : undefined,
    filter: toQuery(endpointOf(resource), { ...filter, search: filter.search?.slice(0, MAX_SEARCH_LENGTH) }),
    only: only || undefined,
  };
}

export function toSearch({
  page = 1,
  perPage = DEFAULT_PAGE_SIZE,
  sort,
  filter,
  only,
}: Partial<ListParams>): string {
  const search = new URLSearchParams({
    ...filter,
    ...(only && { only }),
    ...(sort && { sort: sort.field, order: sort.order }),
    ...(page > 1 && { page: String(page) }),
    ...(perPage !== DEFAULT_PAGE_SIZE && { perPage: String(perPage) }),
  });
  return search.size > 0 ? `?${search}` : '';
}
