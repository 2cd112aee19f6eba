import { useQuery } from '@tanstack/react-query';
import { useGetList, useStore } from 'ra-core';
import { useDeferredValue, useEffect } from 'react';
import { useLocation } from 'react-router';
import { useApi } from '../../hooks/useApi.ts';
import { pathIn } from '../../paths.ts';
import { parseListParams } from '../../views/list/params.ts';
import { countQuery, REPORTS_EVERY_MS } from '../../views/reads/countQuery.ts';
import type { MenuCountProps } from '../declaration.ts';

const NAME = 'anonymous-reports';
const NONE_SEEN: Record<string, number> = {};

/** The total that the list shows, if it is open on its first page, unsorted and unfiltered. */
function useTotalInView(): number | undefined {
  const { pathname, search } = useLocation();
  const { page, perPage, sort, filter, only } = parseListParams(search);
  const isInFull = page === 1 && !sort && !only && Object.keys(filter).length === 0;
  // It only looks on: the list does the reading.
  const { total } = useGetList(NAME, { pagination: { page: 1, perPage } }, { enabled: false });
  return isInFull && pathname === pathIn('collegeAdmin', NAME) ? total : undefined;
}

/** Reports may have neither an id nor a date, so "new" is the list's growth since the admin last saw it in full. */
export function NewCount({ onCount }: MenuCountProps): null {
  const [seenTotals, setSeenTotals] = useStore('seenTotals', NONE_SEEN);
  const inView = useTotalInView();
  const { data, isError, refetch } = useQuery({
    ...countQuery(useApi(), NAME, {}),
    // The screen is drawn first.
    enabled: useDeferredValue(true, false),
    refetchInterval: REPORTS_EVERY_MS,
  });
  const total = isError ? undefined : data?.total;
  const seen = seenTotals[NAME] ?? 0;

  // The admin sees the list as it is now, and its count may be a minute old.
  useEffect(() => {
    if (inView !== undefined) void refetch({ cancelRefetch: false });
  }, [inView, refetch]);

  useEffect(() => {
    const now = Math.min(Math.max(seen, inView ?? 0), total ?? seen);
    if (now !== seen) setSeenTotals({ ...seenTotals, [NAME]: now });
  });

  useEffect(() => onCount(NAME, (total ?? 0) - seen), [onCount, seen, total]);
  return null;
}
