import type { UseQueryOptions } from '@tanstack/react-query';
import type { ResourceName } from '../../dataProvider/endpoints.ts';
import type { Filter } from '../../dataProvider/filter.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { whenInUse } from '../../hooks/whenInUse.ts';

const FRESH_MS = 30_000;
/** How often a visible tab asks for counts. Together they keep an idle tab under 5 calls a minute. */
export const REPORTS_EVERY_MS = 60_000;
export const COUNTS_EVERY_MS = 120_000;

interface Count {
  total: number;
}

/** Beside the pages, so that whatever reloads a list reloads its counts. */
export const countsKey = (resource: string): unknown[] => [resource, 'getList', { isCount: true }];

/** How many rows match, from a page of one row. When that changes, the rest of the list follows, once the admin is there. */
export function countQuery(
  api: CampusDataProvider,
  resource: ResourceName,
  filter: Filter,
): UseQueryOptions<Count> {
  return {
    queryKey: [resource, 'getList', { isCount: true, filter }],
    async queryFn({ client, queryKey, signal }) {
      const [askedAt, before] = [Date.now(), client.getQueryData<Count>(queryKey)];
      const now = await api.getList(resource, { pagination: { page: 1, perPage: 1 }, filter, signal });
      if (before && before.total !== now.total) {
        whenInUse(
          () =>
            void client.invalidateQueries({
              queryKey: [resource, 'getList'],
              predicate: ({ state }) => state.fetchStatus === 'idle' && state.dataUpdatedAt < askedAt,
            }),
        );
      }
      return now;
    },
    staleTime: FRESH_MS,
    refetchOnWindowFocus: 'always',
  };
}
