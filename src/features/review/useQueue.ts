import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useId, useState, useSyncExternalStore } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { REFRESH_EVERY_MS } from './item.ts';
import { Queue, type QueueState } from './Queue.ts';
import { checkUnconfirmed, readChosen, readPending, type Pending } from './readPending.ts';
import { QUEUE_KEY, useDecisions } from './useDecisions.ts';

export interface LiveQueue extends QueueState {
  queue: Queue;
  isLoading: boolean;
  error: Error | null;
  refresh: () => unknown;
  /** Someone else has decided or deleted the current item. */
  isCurrentTaken: boolean;
}

/** Keeps a queue fed from the server. `kinds` and `chosenIds` are read once. */
export function useQueue(kinds: Declaration[], chosenIds: string[] | undefined): LiveQueue {
  const api = useApi();
  const decisions = useDecisions();
  const [queue] = useState(() => new Queue(decisions, kinds));
  const state = useSyncExternalStore(queue.subscribe, () => queue.state);

  const { error, isPending, isFetching, dataUpdatedAt, refetch } = useQuery({
    queryKey: [...QUEUE_KEY, useId()],
    async queryFn({ signal }) {
      const source = { api, decisions, signal };
      const read = async (kind: Declaration): Promise<Pending> => {
        await checkUnconfirmed(source, kind);
        return chosenIds
          ? readChosen(source, kind, new Set(chosenIds))
          : readPending(source, kind, queue.wanted(kind));
      };
      // One kind that fails does not hold up the others.
      const results = await Promise.allSettled(kinds.map(read));
      signal.throwIfAborted();
      queue.merge(results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])));
      const failed = results.find((result) => result.status === 'rejected');
      if (failed) throw failed.reason;
      return null;
    },
    refetchInterval: REFRESH_EVERY_MS,
    gcTime: 0,
  });

  const needsRefill = state.wantsMore && !isFetching && !error;
  useEffect(() => {
    if (needsRefill) void refetch();
  }, [needsRefill, dataUpdatedAt, refetch]);

  // Running dry earns one more look, for what has come in or been missed meanwhile.
  const hasItems = state.items.length > 0;
  useEffect(() => {
    if (hasItems) return () => void (queue.state.items.length === 0 && refetch({ cancelRefetch: false }));
  }, [hasItems, queue, refetch]);

  // A missing item may just have been pushed past the rows that were read.
  const missing = state.isCurrentMissing ? state.current : undefined;
  const { data: isCurrentTaken = false } = useQuery({
    queryKey: ['reviewItem', missing?.key],
    queryFn: missing
      ? async ({ signal }) => {
          const now: Row | undefined = (await api.reread(missing.kind.name, { record: missing.row, signal }))
            .data;
          return now?.status !== 'pending';
        }
      : skipToken,
    gcTime: 0,
  });

  // The server is told of every held decision before the admin can no longer see it.
  useEffect(() => () => decisions.releaseAll(), [decisions]);

  return {
    ...state,
    queue,
    isLoading: isPending || (state.wantsMore && !error),
    error: isFetching ? null : error,
    refresh: refetch,
    isCurrentTaken,
  };
}
