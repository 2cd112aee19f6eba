import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { RecordOf } from '../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../dataProvider/index.ts';
import type { UniversityStats } from '../dataProvider/stats.ts';
import { useApi } from './useApi.ts';

type Counted = RecordOf<'universities'> & { stats: UniversityStats };

/** One campus's record, with its counts. */
export const universityStatsQuery = (api: CampusDataProvider, id: string): UseQueryOptions<Counted> => ({
  queryKey: ['stats', 'university', id],
  queryFn: async ({ signal }) => (await api.getUniversityStats({ id, signal })).data,
});

export const useUniversityStats = (id: string): UseQueryResult<Counted> =>
  useQuery(universityStatsQuery(useApi(), id));
