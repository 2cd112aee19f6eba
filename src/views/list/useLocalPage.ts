import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { allRowsKey } from '../reads/queryKeys.ts';
import { toSearch, type ListParams, type Sort } from './params.ts';
import type { RowSource } from './rowSource.ts';
import { sortRows } from './sortRows.ts';

export const arrange = (rows: Row[], { fields }: Declaration, sort?: Sort, only?: string): Promise<Row[]> =>
  sortRows(only ? rows.filter(({ id }) => id === only) : rows, fields, sort);

/** For what the API cannot do, sorting and finding one id: all rows are read once, and paged here. */
export function useLocalPage(declaration: Declaration, params: ListParams, enabled: boolean): RowSource {
  const { page, perPage, filter, sort, only } = params;
  const api = useApi();
  const [progress, setProgress] = useState<Progress>({ read: 0, total: 0 });
  const query = useQuery({
    // Leaving the key lets go of the rows, and cancels a read that is under way.
    queryKey: enabled ? allRowsKey(declaration.name, filter) : ['unused'],
    queryFn: ({ signal }) => {
      setProgress({ read: 0, total: 0 });
      return api.getAll(declaration.name, { filter, signal, onProgress: setProgress });
    },
    enabled,
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  });

  const all: Row[] | undefined = query.data?.data;
  const asked = toSearch({ filter, sort, only });
  const { field, order } = sort ?? {};
  const [arranged, setArranged] = useState<{ asked: string; rows: Row[] }>();
  if (!all && arranged) setArranged(undefined);
  useEffect(() => {
    if (!all) return;
    let isLatest = true;
    void arrange(all, declaration, field && order ? { field, order } : undefined, only).then((rows) => {
      if (isLatest) setArranged({ asked, rows });
    });
    return () => void (isLatest = false);
  }, [all, asked, declaration, field, order, only]);

  const current = arranged?.asked === asked ? arranged.rows : undefined;
  const total = arranged?.rows.length;
  return {
    rows: useMemo(() => current?.slice((page - 1) * perPage, page * perPage), [current, page, perPage]),
    paging: total === undefined ? undefined : { total, totalPages: Math.max(1, Math.ceil(total / perPage)) },
    error: query.isFetching ? null : query.error,
    isFetching: query.isFetching,
    progress: query.isLoading ? progress : undefined,
    refetch: () => void query.refetch(),
  };
}
