import { useQuery } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, useSyncExternalStore } from 'react';
import type { Deal } from '../../dataProvider/journal/news.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { COUNTS_EVERY_MS } from '../../views/reads/countQuery.ts';
import { PENDING } from './item.ts';
import { Queue, type QueueState } from './Queue.ts';
import { readAllPending, readPending, type Pending } from './readPending.ts';
import type { Scope } from './scope.ts';
import { useChangedKinds } from './useChangedKinds.ts';
import { useDeal } from './useDeal.ts';
import { QUEUE_KEY, useDecisions } from './useDecisions.ts';
import { useHandledElsewhere } from './useHandledElsewhere.ts';

export interface LiveQueue extends QueueState {
  queue: Queue;
  isLoading: boolean;
  error: Error | null;
  refresh: () => unknown;
  /** Undefined without a journal. */
  deal: Deal | undefined;
}

/** Keeps a queue fed from the server. The scope is read once. */
export function useQueue(scope: Scope): LiveQueue {
  const { kinds, order, department, ids } = scope;
  const hasJournal = useHasJournal();
  const api = useApi();
  const decisions = useDecisions();
  const [queue] = useState(() => new Queue(decisions, scope, hasJournal));
  const state = useSyncExternalStore(queue.subscribe, () => queue.state);

  /** The kinds that the next read is for, where that is not all. */
  const only = useRef<Declaration[]>(undefined);
  const { error, isPending, isFetching, dataUpdatedAt, refetch } = useQuery({
    queryKey: [...QUEUE_KEY, useId()],
    async queryFn({ signal }) {
      const asked = only.current ?? kinds;
      only.current = undefined;
      const source = { api, decisions, filter: { ...PENDING, department }, signal };
      const read = async (kind: Declaration): Promise<Pending> => {
        await decisions.checkUnconfirmed(kind, signal);
        return ids || order
          ? readAllPending(source, kind, ids)
          : readPending(source, kind, queue.wanted(kind));
      };
      // One kind that fails does not hold up the others.
      const results = await Promise.allSettled(asked.map(read));
      signal.throwIfAborted();
      queue.merge(results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])));
      const failed = results.find((result) => result.status === 'rejected');
      if (failed) throw failed.reason;
      return null;
    },
    refetchInterval: ({ state }) => state.status === 'error' && COUNTS_EVERY_MS,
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

  useChangedKinds(scope, state.current?.kind, (changed) => {
    if (!error && !isFetching) only.current = changed;
    void refetch();
  });
  useHandledElsewhere(queue, () => refetch({ cancelRefetch: false }));
  const deal = useDeal(queue, hasJournal && !isPending);

  // The server is told of every held decision before the admin can no longer see it.
  useEffect(() => () => decisions.releaseAll(), [decisions]);

  return {
    ...state,
    queue,
    isLoading: isPending || (state.wantsMore && !error) || (hasJournal && !deal && state.remaining > 0),
    error: isFetching ? null : error,
    refresh: refetch,
    deal,
  };
}
