import { useQueryClient } from '@tanstack/react-query';
import { useStore } from 'ra-core';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { pathIn, reviewPath } from '../../paths.ts';
import { resourcesOf } from '../../resources/index.ts';
import { pageKey } from '../../views/reads/queryKeys.ts';
import { MenuCountsContext, type MenuCounts } from '../../views/slots/screens.ts';
import { usePendingCounts, useTotals } from './usePendingCounts.ts';

const NONE_SEEN: Record<string, number> = {};

/** Reports may have neither an id nor a date, so "new" is the list's growth since the admin last had it open. */
function useNewCounts(): MenuCounts {
  const { role } = useAdmin();
  const { pathname } = useLocation();
  const client = useQueryClient();
  const lists = resourcesOf(role).filter(({ countsNew }) => countsNew);
  const totals = useTotals(lists, {});
  const [seen, setSeen] = useStore('seenTotals', NONE_SEEN);
  const open = lists.find(({ name }) => pathname === pathIn(role, name))?.name;

  // The admin sees the list as it is now, and its count may be half a minute old.
  useEffect(() => {
    if (!open) return;
    const queryKey = pageKey(open, { pagination: { page: 1, perPage: 1 }, filter: {} });
    void client.refetchQueries({ queryKey, exact: true }, { cancelRefetch: false });
  }, [client, open]);

  useEffect(() => {
    lists.forEach(({ name }, index) => {
      const total = totals[index];
      const last = seen[name] ?? 0;
      if (total !== undefined && total !== last && (name === open || total < last))
        setSeen({ ...seen, [name]: total });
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
