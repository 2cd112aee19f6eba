import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { WatchStatus } from '../../../dataProvider/journal/watch.ts';
import { useApi } from '../../../hooks/useApi.ts';

const ASK_EVERY_MS = 10_000;

/** Under the cases' key, so that the count of reports falls as soon as anyone takes one. */
export const WATCH_STATUS_KEY = ['cases', 'watch'];

/** For college admins. One caller `polls`, and does so in a hidden tab too where there is a watch to hear from. */
export function useWatchStatus({ polls = false } = {}): UseQueryResult<WatchStatus> {
  const api = useApi();
  return useQuery({
    queryKey: WATCH_STATUS_KEY,
    queryFn: async ({ signal }) => (await api.getWatch({ signal })).data,
    refetchInterval: ({ state }) => polls && state.data?.state !== 'off' && ASK_EVERY_MS,
    refetchIntervalInBackground: true,
  });
}
