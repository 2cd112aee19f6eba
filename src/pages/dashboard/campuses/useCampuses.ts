import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useApi } from '../../../hooks/useApi.ts';
import { useCollegeAdmins } from '../../../hooks/useCollegeAdmins.ts';
import { useHasJournal } from '../../../hooks/useHasJournal.ts';
import { universityStatsQuery } from '../../../hooks/useUniversityStats.ts';
import type { MessageKey } from '../../../i18n/index.ts';
import { rankCampuses, type Campus } from './rankCampuses.ts';

/** Searching and turning pages bring the same campuses into view again and again. */
export const statsQuery: typeof universityStatsQuery = (api, id) => ({
  ...universityStatsQuery(api, id),
  staleTime: 5 * 60_000,
});

interface Campuses {
  /** Worst first. Undefined until all that they are ranked by has come or failed, so that no row moves. */
  campuses: Campus[] | undefined;
  failures: { what: MessageKey; error: unknown; retry: () => unknown }[];
}

/** Two lists of the platform rank any number of campuses. */
export function useCampuses(): Campuses {
  const api = useApi();
  const universities = useQuery({
    queryKey: ['universities', 'getList', { isWhole: true }],
    queryFn: ({ signal }) => api.getAll('universities', { signal }),
  });
  const admins = useCollegeAdmins();
  const health = useQuery({
    queryKey: ['campusHealth'],
    queryFn: ({ signal }) => api.getCampusHealth({ signal }),
    enabled: useHasJournal(),
  });
  const reads = [
    ['pages.campuses.what', universities],
    ['pages.campuses.whatAdmins', admins],
    ['pages.campuses.whatHealth', health],
  ] as const;
  const isWaiting = reads.some(([, { isLoading, isFetched }]) => isLoading && !isFetched);
  const campuses = useMemo(
    () =>
      universities.data && !isWaiting
        ? rankCampuses(universities.data.data, admins.data?.data, health.data?.data)
        : undefined,
    [isWaiting, universities.data, admins.data, health.data],
  );
  return {
    campuses,
    failures: reads.flatMap(([what, { error, refetch }]) => (error ? { what, error, retry: refetch } : [])),
  };
}
