import { useGetList } from 'ra-core';
import { useHasWaited } from '../../hooks/useHasWaited.ts';
import type { ListParams } from './params.ts';

const DRAWN_AFTER_MS = 200;
const FRESH_MS = 30_000;

/** Reads the next page ahead, once the rows in view are drawn. Key it by the page. */
export function NextPage({ resource, params }: { resource: string; params: ListParams }): null {
  const { page, perPage, filter } = params;
  const isDrawn = useHasWaited(DRAWN_AFTER_MS);
  useGetList(
    resource,
    { pagination: { page: page + 1, perPage }, filter },
    // Once read it is inactive, so a refresh of the list does not read it along with the rows in view.
    {
      enabled: ({ state }) => isDrawn && Date.now() - state.dataUpdatedAt > FRESH_MS,
      notifyOnChangeProps: [],
    },
  );
  return null;
}
