import { keepPreviousData } from '@tanstack/react-query';
import {
  useDataProvider,
  useGetList,
  useListContext,
  type DataProvider,
  type ListControllerResult,
} from 'ra-core';
import { useEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { ACTIONS, type Entry, type Line } from '../../../dataProvider/journal/entries.ts';
import { day, text } from '../../../dataProvider/values.ts';
import { parseListParams, toSearch, type ListParams } from '../../../views/list/params.ts';
import type { ReadControls } from '../../../views/reads/LongRead.ts';

/** Each is '' when it is off. `from` and `to` are days, and both are included. */
export type HistoryFilter = Record<
  'search' | 'admin' | 'resource' | 'action' | 'from' | 'to' | 'job',
  string
>;

export interface HistoryList {
  filter: HistoryFilter;
  /** Every entry that matches, with a job's rows in place of its line. */
  readAll: (controls: ReadControls) => Promise<Entry[]>;
  controller: ListControllerResult<Line>;
}

export interface ReadsEntries extends DataProvider {
  getAll: (
    resource: 'history',
    params: { filter: Partial<HistoryFilter> } & Partial<ReadControls>,
  ) => Promise<{ data: Entry[] }>;
}

function readFilter(filter: ListParams['filter']): HistoryFilter {
  return {
    search: text(filter.search),
    admin: text(filter.admin),
    resource: text(filter.resource),
    action: ACTIONS.find((action) => action === filter.action) ?? '',
    from: day(filter.from) ?? '',
    to: day(filter.to) ?? '',
    job: text(filter.job),
  };
}

/** The instant at which a day, or the one `later` after it, begins for this admin. */
function startOf(calendarDay: string, later = 0): string {
  if (calendarDay === '') return '';
  const start = new Date(`${calendarDay}T00:00`);
  start.setDate(start.getDate() + later);
  return start.toISOString();
}

/** The filter of the `ListContext` around, and a way to change part of it. */
export function useHistoryFilter(): [HistoryFilter, (changes: Partial<HistoryFilter>) => void] {
  const list = useListContext();
  const filter = list.filterValues as HistoryFilter;
  return [filter, (changes) => list.setFilters({ ...filter, ...changes })];
}

/** As on every list, the address is the only place that its state is kept. */
export function useHistory(): HistoryList {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { getAll } = useDataProvider<ReadsEntries>();
  const params = useMemo(() => parseListParams(search), [search]);
  const { page, perPage } = params;
  const filter = readFilter(params.filter);
  const query = { ...filter, from: startOf(filter.from), to: startOf(filter.to, 1) };
  const read = useGetList<Line>(
    'history',
    { pagination: { page, perPage }, filter: query },
    { placeholderData: keepPreviousData },
  );

  const isPastEnd = page > 1 && !read.isPlaceholderData && read.data?.length === 0;
  useEffect(() => {
    if (isPastEnd) void navigate({ search: toSearch({ ...params, page: 1 }) }, { replace: true });
  }, [isPastEnd, navigate, params]);

  const change = (changes: Partial<ListParams>): void =>
    void navigate({ pathname, search: toSearch({ page, perPage, filter, ...changes }) });
  return {
    filter,
    readAll: async (controls) => (await getAll('history', { filter: query, ...controls })).data,
    controller: {
      ...read,
      resource: 'history',
      page,
      perPage,
      filterValues: filter,
      setFilters: (next: HistoryFilter) => change({ filter: next, page: 1 }),
      setPage: (next: number) => change({ page: next }),
      setPerPage: (next: number) => change({ perPage: next, page: 1 }),
    } as unknown as ListControllerResult<Line>,
  };
}
