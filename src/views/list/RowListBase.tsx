import { ListContextProvider, useListContext, type ListControllerResult } from 'ra-core';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { ReadControls } from '../reads/useLongRead.ts';
import { toSearch, type ListParams } from './params.ts';
import type { RowSource } from './rowSource.ts';
import { useListParams, type ChangeParams } from './useListParams.ts';
import { arrange, useLocalPage } from './useLocalPage.ts';
import { useSelection, type Selection } from './useSelection.ts';
import { useServerPage } from './useServerPage.ts';

export interface RowList extends RowSource {
  declaration: Declaration;
  params: ListParams;
  changeParams: ChangeParams;
  /** Names the set of matching rows. Work that is keyed by it ends when the search or a filter changes. */
  scope: string;
  selection: Selection;
  /** Every matching row, fresh from the server and in the order shown. */
  readMatching: (controls?: ReadControls) => Promise<Row[]>;
}

export const useRowList = (): RowList =>
  (useListContext() as ListControllerResult & { rowList: RowList }).rowList;

/**
 * Stands in for react-admin's `ListBase` and provides the same `ListContext`. That one jumps to page 1 when
 * a later page fails or empties, which would hide the failure, and it has no way to sort on this side.
 */
export function RowListBase({
  declaration,
  children,
}: {
  declaration: Declaration;
  children: ReactNode;
}): ReactElement {
  const api = useApi();
  const [params, changeParams] = useListParams(declaration);
  const { page, filter, sort, only } = params;
  const isLocal = sort !== undefined || only !== undefined;
  const serverPage = useServerPage(declaration.name, params, !isLocal);
  const localPage = useLocalPage(declaration, params, isLocal);
  const source = isLocal ? localPage : serverPage;
  const scope = toSearch({ filter, only });
  const selection = useSelection(scope, source.rows);
  const selectedIds = useMemo(() => [...selection.rows.keys()], [selection]);

  const lastPage = source.rows && source.paging?.totalPages;
  const isPastEnd = lastPage !== undefined && page > lastPage;
  useEffect(() => {
    if (isPastEnd) changeParams({ page: lastPage }, { replace: true });
  }, [changeParams, isPastEnd, lastPage]);

  const isBetweenPages =
    isPastEnd || (source.rows?.length === 0 && source.isFetching && source.paging?.total !== 0);
  const rowList: RowList = {
    ...source,
    rows: isBetweenPages ? undefined : source.rows,
    declaration,
    params,
    changeParams,
    scope,
    selection,
    async readMatching(controls) {
      const { data } = await api.getAll(declaration.name, { filter, ...controls });
      return arrange(data, declaration, sort, only);
    },
  };
  return <ListContextProvider value={toListContext(rowList, selectedIds)}>{children}</ListContextProvider>;
}

/** The list in react-admin's terms, so that its components work inside a view that a declaration supplies. */
function toListContext(rowList: RowList, selectedIds: string[]): ListControllerResult {
  const { rows, paging, params, changeParams, selection } = rowList;
  const rowsWith = (ids: string[]): Row[] =>
    ids.flatMap((id) => selection.rows.get(id) ?? rows?.find((row) => row.id === id) ?? []);
  const setFilters = (filter: ListParams['filter']): void =>
    changeParams({ filter, only: undefined, page: 1 });
  return {
    rowList,
    resource: rowList.declaration.name,
    data: rows,
    total: paging?.total,
    error: rowList.error,
    isPending: !rows && !rowList.error,
    isFetching: rowList.isFetching,
    refetch: rowList.refetch,
    getData: () => rowList.readMatching(),
    page: params.page,
    perPage: params.perPage,
    hasPreviousPage: params.page > 1,
    hasNextPage: params.page < (paging?.totalPages ?? 0),
    setPage: (page) => changeParams({ page }),
    setPerPage: (perPage) => changeParams({ perPage, page: 1 }),
    sort: params.sort ?? { field: 'id', order: 'ASC' },
    setSort: (sort) => changeParams({ sort, page: 1 }),
    filterValues: params.filter,
    displayedFilters: {},
    setFilters,
    showFilter: (name, value: string = '') => setFilters({ ...params.filter, [name]: value }),
    hideFilter: (name) => setFilters({ ...params.filter, [name]: '' }),
    selectedIds,
    onSelect: (ids: string[]) => selection.replace(rowsWith(ids)),
    onSelectAll: () => void rowList.readMatching().then(selection.replace),
    onToggleItem: (id: string) => selection.toggle(rowsWith([id]), !selection.rows.has(id)),
    onUnselectItems: () => selection.replace([]),
  } as ListControllerResult;
}
