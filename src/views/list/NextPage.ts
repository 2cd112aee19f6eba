import { useGetList } from 'ra-core';
import { useDeferredValue } from 'react';
import type { ListParams } from './params.ts';

const FRESH_MS = 30_000;

/** Reads the next page ahead, once the rows in view are drawn. */
export function NextPage({ resource, params }: { resource: string; params: ListParams }): null {
  const { page, perPage, filter } = params;
  const enabled = useDeferredValue(true, false);
  useGetList(
    resource,
    { pagination: { page: page + 1, perPage }, filter },
    { enabled, staleTime: FRESH_MS, notifyOnChangeProps: [] },
  );
  return null;
}
