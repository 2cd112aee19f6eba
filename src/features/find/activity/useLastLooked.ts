import { useStoreContext } from 'ra-core';
import { useEffect } from 'react';
import { useRestoredState } from '../useRestoredState.ts';

const KEY = 'activity.seenUpTo';

/**
 * The time of the newest entry at the admin's last visit. It is the platform's time, so the browser's clock
 * may be wrong. `newest` is undefined while a list is missing, whose posts have then not been looked at.
 */
export function useLastLooked(newest: number | undefined): number | undefined {
  const store = useStoreContext();
  const [seenUpTo] = useRestoredState(KEY, () => store.getItem<number>(KEY));
  useEffect(() => {
    if (newest !== undefined && newest > (store.getItem<number>(KEY) ?? 0)) store.setItem(KEY, newest);
  }, [store, newest]);
  return seenUpTo;
}
