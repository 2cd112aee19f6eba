import { ListContextProvider, useEvent } from 'ra-core';
import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { messageOf } from '../../i18n/errors.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { ReadControls } from '../reads/LongRead.ts';
import { useReader } from '../reads/useLongRead.ts';
import { NextPage } from './NextPage.tsx';
import { toSearch, type ListParams } from './params.ts';
import { filterOf, sortValueOf } from './request.ts';
import { type RowList } from './rowList.ts';
import { useControllerValue } from './useControllerValue.ts';
import { useListParams } from './useListParams.ts';
import { usePage } from './usePage.ts';
import { useSelection } from './useSelection.ts';
import { useSentFields } from './useSentFields.ts';

const scopeOf = ({ filter, only }: ListParams): string => toSearch({ filter, only });

interface RowListBaseProps {
  declaration: Declaration;
  children: ReactNode;
}

/**
 * Stands in for react-admin's `ListBase` and provides the same `ListContext`. That one is 14 kB more, keeps
 * filters from one visit to the next, and jumps to page 1 when a later page fails, which hides the failure.
 */
export function RowListBase({ declaration, children }: RowListBaseProps): ReactElement {
  const api = useApi();
  const toast = useToast();
  const [params, changeParams, latestParams] = useListParams(declaration);
  const page = usePage(declaration, params);
  const sentFields = useSentFields(declaration, page.rows);
  const scope = scopeOf(params);
  const selection = useSelection(declaration.name, scope, page.lastRows);
  const reader = useReader();

  const lastPage = page.rows && page.paging?.totalPages;
  const isPastEnd = lastPage !== undefined && params.page > lastPage;
  useEffect(() => {
    if (isPastEnd) changeParams({ page: lastPage }, { replace: true });
  }, [changeParams, isPastEnd, lastPage]);

  const readMatching = useEvent(async (controls?: ReadControls) => {
    const { sort, ...latest } = latestParams();
    const meta = { sortValue: sortValueOf(declaration, sort?.field) };
    return (await api.getAll(declaration.name, { filter: filterOf(latest), sort, meta, ...controls })).data;
  });

  // The click that starts a selection may also have applied a typed filter, which is not rendered yet.
  const selectingIn = useRef<string>(undefined);
  useEffect(() => {
    if (selectingIn.current !== undefined && selectingIn.current !== scope) reader.cancel();
  }, [reader, scope]);
  const selectAll = useEvent<Parameters<RowList['selectAll']>, ReturnType<RowList['selectAll']>>(
    async (read = readMatching) => {
      selectingIn.current = scopeOf(latestParams());
      const rows = await reader.run(read).catch((error: unknown) => void toast.error(messageOf(error)));
      if (!reader.progress.get()) selectingIn.current = undefined;
      if (rows) selection.replace(rows);
      return rows;
    },
  );

  const isBetweenPages =
    isPastEnd || (page.rows?.length === 0 && page.isFetching && page.paging?.total !== 0);
  // Opening a record changes the address but none of this, so the list under it is not drawn again.
  const rowList = useMemo(
    () => ({
      ...page,
      ...sentFields,
      rows: isBetweenPages ? undefined : page.rows,
      declaration,
      params,
      changeParams,
      scope,
      selection,
      reader,
      readMatching,
      selectAll,
    }),
    [
      page,
      sentFields,
      isBetweenPages,
      declaration,
      params,
      changeParams,
      scope,
      selection,
      reader,
      readMatching,
      selectAll,
    ],
  );
  const controller = useControllerValue(rowList);
  const readsAhead = !page.wholeRead && !page.isFetching && params.page < (lastPage ?? 0);
  return (
    <ListContextProvider value={controller}>
      {children}
      {readsAhead && <NextPage key={params.page} resource={declaration.name} params={params} />}
    </ListContextProvider>
  );
}
