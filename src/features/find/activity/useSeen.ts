import { useEvent, useStoreContext, type Store } from 'ra-core';
import { useEffect } from 'react';
import { withReplies, type Entry } from '../core/entry.ts';
import type { Reading } from '../useReading.ts';
import { useRestoredState } from '../useRestoredState.ts';
import { isSeen, stretchesOf, type Seen } from './seen.ts';

const UP_TO = 'activity.seenUpTo';
const STRETCHES = 'activity.seenStretches';

function load(store: Store): Seen | undefined {
  const upTo = store.getItem<number>(UP_TO);
  return upTo === undefined
    ? undefined
    : { upTo, stretches: store.getItem<Seen['stretches']>(STRETCHES) ?? {} };
}

interface Looking {
  /** As it was when this visit began. Undefined on the first, when nothing is new. */
  before: Seen | undefined;
  /** For the next visit. */
  markSeen: (entries: readonly Entry[]) => void;
  /** For this visit too. */
  dismiss: (entries: readonly Entry[]) => void;
}

export function useSeen({ lists, isReading }: Reading): Looking {
  const store = useStoreContext();
  const [before, setBefore] = useRestoredState('activity.seen', () => load(store));

  useEffect(() => {
    if (isReading || lists.some(({ error }) => error) || load(store)) return;
    store.setItem(UP_TO, Math.max(0, ...lists.map(({ entries }) => withReplies(entries)[0]?.time ?? 0)));
  }, [store, lists, isReading]);

  const markSeen = useEvent((entries: readonly Entry[]) => {
    const seen = load(store);
    if (!seen || entries.every((entry) => isSeen(seen, entry))) return;
    const shown = new Set(entries);
    const stretches = { ...seen.stretches };
    // Part of a list may lack entries that lie between those that were drawn.
    for (const { declaration, entries } of lists.filter(({ readAt }) => readAt !== undefined)) {
      const recent = withReplies(entries).filter(({ time }) => time > seen.upTo);
      stretches[declaration.name] = stretchesOf(recent, (entry) => shown.has(entry) || isSeen(seen, entry));
    }
    store.setItem(STRETCHES, stretches);
  });

  return {
    before,
    markSeen,
    dismiss(entries) {
      markSeen(entries);
      setBefore(load(store));
    },
  };
}
