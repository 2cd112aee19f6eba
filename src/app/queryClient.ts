import { focusManager, hashKey, QueryClient } from '@tanstack/react-query';
import type { HeadStart } from './headStart.ts';

const HEAD_START_FRESH_MS = 3000;

// By default only a change of tab counts as focus, and not a change of window.
focusManager.setEventListener((onFocus) => {
  const listener = (): void => onFocus();
  window.addEventListener('focus', listener);
  window.addEventListener('visibilitychange', listener);
  return () => {
    window.removeEventListener('focus', listener);
    window.removeEventListener('visibilitychange', listener);
  };
});

export function createQueryClient(
  headStart: HeadStart | undefined,
  onError: (error: unknown) => unknown,
): QueryClient {
  const headStartHash = headStart && hashKey(headStart.queryKey);
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        // The dataProvider retries reads itself, and being offline is an error to show, not to wait out.
        retry: false,
        networkMode: 'always',
        refetchOnReconnect: true,
        staleTime: ({ queryHash, state }) =>
          queryHash === headStartHash && state.dataUpdateCount === 1 ? HEAD_START_FRESH_MS : 0,
      },
      // Otherwise a write that is made offline is replayed later, unasked.
      mutations: { retry: false, networkMode: 'always' },
    },
  });
  if (headStart) {
    void client.prefetchQuery({ queryKey: headStart.queryKey, queryFn: () => headStart.reply });
    headStart.reply.catch(onError);
  }
  return client;
}
