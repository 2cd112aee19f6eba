import { useEvent, type ListControllerResult } from 'ra-core';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Filter } from '../../dataProvider/filter.ts';
import type { Sort } from '../../dataProvider/sort.ts';
import { translate } from '../../i18n/index.ts';
import type { RowList } from './rowList.ts';

const API_ORDER: Sort = { field: 'id', order: 'ASC' };

type Displayed = Record<string, boolean>;

/** The list in react-admin's terms, so that its own components work inside it. */
export function useControllerValue(rowList: RowList): ListControllerResult {
  const { declaration, changeParams, selection } = rowList;
  const [displayedFilters, setDisplayed] = useState<Displayed>({});
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(typing.current), []);

  function setFilters(filter: Filter, displayed?: Displayed, debounce = false): void {
    clearTimeout(typing.current);
    if (displayed) setDisplayed(displayed);
    const apply = (): void => changeParams({ filter, only: undefined, page: 1 });
    if (debounce) typing.current = setTimeout(apply, declaration.searchDelayMs);
    else apply();
  }

  function display(name: string, isShown: boolean, value?: unknown): void {
    setDisplayed((now) =>
      Object.fromEntries(Object.entries({ ...now, [name]: isShown }).filter(([, is]) => is)),
    );
    if (isShown && value === undefined) return;
    changeParams(({ filter }) => ({ filter: { ...filter, [name]: value }, page: 1 }));
  }

  // Each of these stays the same function, so the first set of them is kept.
  const [actions] = useState({
    refetch: useEvent(rowList.refetch),
    getData: useEvent(async ({ maxResults }: { maxResults?: number } = {}) =>
      (await rowList.readMatching()).slice(0, maxResults),
    ),
    setPage: useEvent((page: number) => changeParams({ page })),
    setPerPage: useEvent((perPage: number) => changeParams({ perPage, page: 1 })),
    setSort: useEvent((sort: Sort) => changeParams({ sort, page: 1 })),
    setFilters: useEvent(setFilters),
    showFilter: useEvent((name: string, value: unknown) => display(name, true, value)),
    hideFilter: useEvent((name: string) => display(name, false)),
    onSelect: useEvent((ids: string[]) => selection.replace(selection.rowsWith(ids))),
    onSelectAll: useEvent(({ limit }: { limit?: number } = {}) => {
      void rowList.selectAll(async (controls) => (await rowList.readMatching(controls)).slice(0, limit));
    }),
    onToggleItem: useEvent((id: string) =>
      selection.toggle(selection.rowsWith([id]), !selection.rows.has(id)),
    ),
    onUnselectItems: useEvent(() => selection.replace([])),
  });
  const selectedIds = selection.ids;
  return useMemo(
    () => ({ ...stateOf(rowList), ...actions, selectedIds, displayedFilters }) as ListControllerResult,
    [actions, displayedFilters, rowList, selectedIds],
  );
}

function stateOf(rowList: RowList): object {
  const { declaration, rows, lastRows, paging, error, isFetching, params } = rowList;
  return {
    rowList,
    resource: declaration.name,
    defaultTitle: translate.declared(declaration.label),
    data: lastRows,
    total: paging?.total,
    meta: paging,
    error,
    isPending: !lastRows && !error,
    isLoading: !lastRows && !error,
    isFetching,
    isPaused: false,
    isPlaceholderData: lastRows !== rows,
    page: params.page,
    perPage: params.perPage,
    hasPreviousPage: params.page > 1,
    hasNextPage: params.page < (paging?.totalPages ?? 0),
    sort: params.sort ?? API_ORDER,
    filterValues: params.filter,
  };
}
