import { useStoreContext } from 'ra-core';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';

const KEY = 'activity.seenUpTo';

/** By history entry, so that the line is still there after a look at a record and Back. */
const visits = new WeakMap<object, { visit: string; seenUpTo: number | undefined }>();

/**
 * The time of the newest entry at the admin's last visit. It is the platform's time, so the browser's clock
 * may be wrong. `newest` is undefined while a list is missing, whose posts have then not been looked at.
 */
export function useLastLooked(newest: number | undefined): number | undefined {
  const store = useStoreContext();
  const { key: visit } = useLocation();
  const [seenUpTo] = useState(() => {
    const last = visits.get(store);
    return last?.visit === visit ? last.seenUpTo : store.getItem<number>(KEY);
  });
  useEffect(() => void visits.set(store, { visit, seenUpTo }), [store, visit, seenUpTo]);
  useEffect(() => {
    if (newest !== undefined && newest > (store.getItem<number>(KEY) ?? 0)) store.setItem(KEY, newest);
  }, [store, newest]);
  return seenUpTo;
}
