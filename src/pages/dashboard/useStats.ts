import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { statsKey } from '../../views/reads/queryKeys.ts';

/** The dashboard's counts, for one university by name or for all that the admin sees. */
export function useStats(university = ''): UseQueryResult<DashboardStats> {
  const { role } = useAdmin();
  const api = useApi();
  return useQuery({
    queryKey: statsKey(role, university),
    queryFn: ({ signal }) => api.getStats(role, { university, signal }),
    select: ({ data }) => data,
  });
}
