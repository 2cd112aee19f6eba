import { useQueryClient } from '@tanstack/react-query';
import { useGetList, useStore } from 'ra-core';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { pathIn, reviewPath } from '../../paths.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { resourcesOf } from '../../resources/index.ts';
import { parseListParams } from '../../views/list/params.ts';
import { countsKey } from '../../views/reads/countQuery.ts';
import { MenuCountsContext, type MenuCounts } from '../../views/slots/screens.ts';
import { usePendingCounts, useTotals } from './usePendingCounts.ts';

const NONE_SEEN: Record<string, number> = {};

/** The list that is open, with the total that it shows, if it is on its first page, unsorted and unfiltered. */
function useListInFull(lists: Declaration[]): { name: string | undefined; total: number | undefined } {
  const { pathname, search } = useLocation();
  const { page, perPage, sort, filter, only } = parseListParams(search);
  const isInFull = page === 1 && !sort && !only && Object.keys(filter).length === 0;
  const name = lists.find((list) => isInFull && pathname === pathIn(list.role, list.name))?.name;
  // It only looks on: the list does the reading.
  const { total } = useGetList(name ?? '', { pagination: { page: 1, perPage } }, { enabled: false });
  return { name, total };
}

/** Reports may have neither an id nor a date, so "new" is the list's growth since the admin last saw it in full. */
function useNewCounts(): MenuCounts {
  const { role } = useAdmin();
  const client = useQueryClient();
  const lists = resourcesOf(role).filter(({ countsNew }) => countsNew);
  const totals = useTotals(lists, {});
  const [seen, setSeen] = useStore('seenTotals', NONE_SEEN);
  const open = useListInFull(lists);

  // The admin sees the list as it is now, and its count may be half a minute old.
  useEffect(() => {
    if (open.name) void client.refetchQueries({ queryKey: countsKey(open.name) }, { cancelRefetch: false });
  }, [client, open.name]);

  useEffect(() => {
    lists.forEach(({ name }, index) => {
      const last = seen[name] ?? 0;
      const shown = name === open.name ? (open.total ?? 0) : 0;
      const now = Math.min(Math.max(last, shown), totals[index] ?? last);
      if (now !== last) setSeen({ ...seen, [name]: now });
    });
  });

  return Object.fromEntries(
    lists.map(({ name }, index) => [
      pathIn(role, name),
      { count: (totals[index] ?? 0) - (seen[name] ?? 0), meaning: 'new' },
    ]),
  );
}

export function MenuCountsProvider({ children }: { children: ReactNode }): ReactElement {
  const { role } = useAdmin();
  const { byKind, total = 0 } = usePendingCounts();
  const counts: MenuCounts = { ...useNewCounts(), [reviewPath(role)]: { count: total, meaning: 'pending' } };
  for (const { kind, count = 0 } of byKind) counts[pathIn(role, kind.name)] = { count, meaning: 'pending' };
  // This runs on every navigation, and the sidebar need only be redrawn when a count has changed.
  const json = JSON.stringify(counts);
  const steadyCounts = useMemo(() => JSON.parse(json) as MenuCounts, [json]);
  return <MenuCountsContext value={steadyCounts}>{children}</MenuCountsContext>;
}
