import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { whenInUse } from '../../hooks/whenInUse.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { countQuery } from '../../views/reads/countQuery.ts';
import { PENDING } from './item.ts';
import type { Scope } from './scope.ts';
import { usePendingCounts } from './usePendingCounts.ts';

/** Without a journal, only the count tells of a colleague at work on the same kind. */
const WATCH_EVERY_MS = 30_000;
/** A queue in an order of its own, or on chosen rows, reads whole lists, and so waits for a pause in the work. */
const READS = { front: { gapMs: 60_000, pauseMs: 0 }, whole: { gapMs: 120_000, pauseMs: 20_000 } };

/** Asks for the kinds whose count has changed to be read again. While none does, the queue itself makes no call. */
export function useChangedKinds(
  { kinds, order, ids }: Scope,
  currentKind: Declaration | undefined,
  readAgain: (kinds: Declaration[]) => void,
): void {
  const { byKind } = usePendingCounts();
  useQuery({
    ...countQuery(useApi(), (currentKind ?? kinds[0]!).name, PENDING),
    enabled: !useHasJournal(),
    refetchInterval: WATCH_EVERY_MS,
    refetchOnMount: false,
    retryOnMount: false,
  });

  const last = useRef({ counts: new Map<Declaration, number>(), readAt: -Infinity });
  const takeChanged = useEffectEvent(() => {
    const { counts } = last.current;
    const changed = byKind.flatMap(({ kind, count }) => {
      if (count === undefined || count === counts.get(kind)) return [];
      counts.set(kind, count);
      return kinds.includes(kind) ? kind : [];
    });
    if (changed.length === 0) return;
    last.current.readAt = Date.now();
    readAgain(changed);
  });

  // The first count of a kind goes with the queue's first read.
  useEffect(() => {
    const { counts } = last.current;
    for (const { kind, count } of byKind)
      if (count !== undefined && !counts.has(kind)) counts.set(kind, count);
  });

  const allCounts = byKind.map(({ count }) => count).join();
  const { gapMs, pauseMs } = READS[order || ids ? 'whole' : 'front'];
  const isEmpty = currentKind === undefined;
  useEffect(() => {
    let callOff: (() => void) | undefined;
    const timer = setTimeout(
      // An empty queue is being watched for what comes in.
      () => (isEmpty ? takeChanged() : (callOff = whenInUse(() => takeChanged()))),
      Math.max(pauseMs, last.current.readAt + gapMs - Date.now()),
    );
    return () => {
      clearTimeout(timer);
      callOff?.();
    };
  }, [allCounts, gapMs, isEmpty, pauseMs]);
}
