import { keepPreviousData, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useEffect } from 'react';
import type { ResourceName } from '../../dataProvider/endpoints.ts';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import { pageKey } from '../reads/queryKeys.ts';
import type { ListParams } from './params.ts';
import type { RowSource } from './rowSource.ts';

const PREFETCH_FRESH_MS = 30_000;
/** The rows in view are drawn first. */
const PREFETCH_AFTER_MS = 50;

/** Otherwise the table is redrawn for what it does not show, such as its rows going stale. */
const DRAWN: (keyof UseQueryResult)[] = ['data', 'error', 'status', 'isFetching', 'isPlaceholderData'];

export function useServerPage(resource: ResourceName, params: ListParams, enabled: boolean): RowSource {
  const { page, perPage, filter } = params;
  const api = useApi();
  const client = useQueryClient();
  const query = useGetList<Row>(
    resource,
    { pagination: { page, perPage }, filter },
    { enabled, placeholderData: keepPreviousData, notifyOnChangeProps: DRAWN },
  );
  const totalPages = (query.meta as { totalPages: number } | undefined)?.totalPages ?? 1;

  const hasNext = enabled && query.isSuccess && !query.isFetching && page < totalPages;
  useEffect(() => {
    if (!hasNext) return;
    const next = { pagination: { page: page + 1, perPage }, filter };
    const timer = setTimeout(() => {
      void client.prefetchQuery({
        queryKey: pageKey(resource, next),
        queryFn: ({ signal }) => api.getList(resource, { ...next, signal }),
        staleTime: PREFETCH_FRESH_MS,
      });
    }, PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [api, client, filter, hasNext, page, perPage, resource]);

  return {
    rows: query.isPlaceholderData ? undefined : query.data,
    paging: query.total === undefined ? undefined : { total: query.total, totalPages },
    error: query.isFetching ? null : query.error,
    isFetching: query.isFetching,
    refetch: () => void query.refetch(),
  };
}
