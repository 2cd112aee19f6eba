import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { RecordOf } from '../dataProvider/endpoints.ts';
import type { UniversityStats } from '../dataProvider/stats.ts';
import { useApi } from './useApi.ts';

/** One campus's record, with its counts. */
export function useUniversityStats(
  id: string,
): UseQueryResult<RecordOf<'universities'> & { stats: UniversityStats }> {
  const api = useApi();
  return useQuery({
    queryKey: ['stats', 'university', id],
    queryFn: async ({ signal }) => (await api.getUniversityStats({ id, signal })).data,
  });
}
