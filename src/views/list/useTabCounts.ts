import { useQueries, useQuery, useQueryClient } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useEffectEvent } from 'react';
import { narrow } from '../../dataProvider/filter.ts';
import { useApi } from '../../hooks/useApi.ts';
import { countQuery, countsKey } from '../reads/countQuery.ts';
import { isForApi } from './request.ts';
import { useRowList } from './rowList.ts';

/** How many rows each of a filter's values would show, with the other filters as they are. '' is for all. */
export function useTabCounts(source: string, values: string[], chosen: string): (number | undefined)[] {
  const { declaration, params, rows, paging } = useRowList();
  const { name } = declaration;
  const api = useApi();
  const client = useQueryClient();
  const others = Object.fromEntries(Object.entries(params.filter).filter(([key]) => key !== source));
  const conditions = values.map((value) => (value ? { [source]: value } : {}));
  const canAsk = isForApi(name, { ...others, [source]: '' });
  // The first rows are drawn first.
  const enabled = useDeferredValue(paging !== undefined, false);

  const asked = useQueries({
    queries: canAsk
      ? conditions.map((on) => ({ ...countQuery(api, name, { ...others, ...on }), enabled }))
      : [],
    combine: totalsOf,
  });
  // Where the API cannot count, one read serves every tab.
  const { data: tallied } = useQuery({
    queryKey: [name, 'getList', { isCount: true, by: source, filter: others }],
    async queryFn({ signal }) {
      const { data } = await api.getAll(name, { filter: others, signal });
      const totals = conditions.map((on) => narrow(data, on).length);
      conditions.forEach((on, index) => {
        // Whatever else shows one of these counts, such as the sidebar, need not read it again.
        const { queryKey } = countQuery(api, name, { ...others, ...on });
        if (client.getQueryState(queryKey)) client.setQueryData(queryKey, { data: [], total: totals[index] });
      });
      return { data: [], totals };
    },
    // Tabs that the API knows nothing of are counted along with the rows, so that both share their reads.
    enabled: !canAsk && (!isForApi(name, { [source]: '' }) || (enabled && rows !== undefined)),
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: 'always',
  });
  const counts = canAsk ? asked : (tallied?.totals ?? []);

  // A page that brings a new total shows that the counts, the sidebar's too, are behind.
  const place = values.indexOf(chosen);
  const total = rows && !params.only ? paging?.total : undefined;
  const catchUp = useEffectEvent(() => {
    if (total !== undefined && total !== (counts[place] ?? total))
      void client.invalidateQueries({ queryKey: countsKey(name) }, { cancelRefetch: false });
  });
  useEffect(() => catchUp(), [total]);

  return values.map((_value, index) => (index === place ? (total ?? counts[index]) : counts[index]));
}

const totalsOf = (
  results: { data: { total: number } | undefined; isError: boolean }[],
): (number | undefined)[] => results.map(({ data, isError }) => (isError ? undefined : data?.total));
