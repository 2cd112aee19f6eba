import { useGetList } from 'ra-core';
import type { ReactNode } from 'react';
import { useHasWaited } from '../../hooks/useHasWaited.ts';
import type { ListParams } from './params.ts';

const DRAWN_AFTER_MS = 200;
const FRESH_MS = 30_000;

interface NextPageProps {
  resource: string;
  params: ListParams;
}

/** Reads the next page ahead, once the rows in view are drawn. Key it by the page. */
export function NextPage(props: NextPageProps): ReactNode {
  return useHasWaited(DRAWN_AFTER_MS) && <ReadAhead {...props} />;
}

function ReadAhead({ resource, params: { page, perPage, sort, filter } }: NextPageProps): null {
  useGetList(
    resource,
    { pagination: { page: page + 1, perPage }, sort, filter },
    // Once read it is inactive, so a refresh of the list does not read it along with the rows in view.
    { enabled: ({ state }) => Date.now() - state.dataUpdatedAt > FRESH_MS, notifyOnChangeProps: [] },
  );
  return null;
}
