import { useQueries } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { countQuery, COUNTS_EVERY_MS } from '../../views/reads/countQuery.ts';
import { kindsOf, PENDING } from './item.ts';

/** How many rows each list has, from one-row pages. Undefined where that is not known. */
function useTotals(lists: Declaration[], filter: Record<string, string>): (number | undefined)[] {
  const api = useApi();
  // The screen is drawn first.
  const enabled = useDeferredValue(true, false);
  return useQueries({
    queries: lists.map(({ name }) => ({
      ...countQuery(api, name, filter),
      enabled,
      refetchInterval: COUNTS_EVERY_MS,
      refetchOnMount: false,
      retryOnMount: false,
    })),
    combine: (results) => results.map(({ data, isError }) => (isError ? undefined : data?.total)),
  });
}

export interface PendingCounts {
  byKind: { kind: Declaration; count: number | undefined }[];
  /** Undefined unless every kind's count is known. */
  total: number | undefined;
}

export function usePendingCounts(): PendingCounts {
  const kinds = kindsOf(useAdmin().role);
  const counts = useTotals(kinds, PENDING);
  return {
    byKind: kinds.map((kind, index) => ({ kind, count: counts[index] })),
    total: counts.every((count) => count !== undefined)
      ? counts.reduce((sum, count) => sum + count, 0)
      : undefined,
  };
}
