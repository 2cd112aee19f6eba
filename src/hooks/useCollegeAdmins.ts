import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { RecordOf } from '../dataProvider/endpoints.ts';
import { useApi } from './useApi.ts';

/** All of them, because the platform filters by the campus in an admin's profile, which they can edit. */
export function useCollegeAdmins(): UseQueryResult<{ data: RecordOf<'college-admins'>[] }> {
  const api = useApi();
  return useQuery({
    queryKey: ['college-admins', 'getList', { isWhole: true }],
    queryFn: ({ signal }) => api.getAll('college-admins', { signal }),
    staleTime: 60_000,
  });
}
