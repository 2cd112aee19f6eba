import { use, useMemo } from 'react';
import { KeptWorkContext } from './keptWork.ts';

export interface CheckedRoster {
  fileName: string;
  /** Compares as the roster check does, so it also knows those who have signed up since. */
  has: (email: string) => boolean;
  /** That of the campus's kept roster at the time. A later one takes this one's place. */
  keptVersion?: number | undefined;
}

interface CheckedRosters {
  get: (resource: string) => CheckedRoster | undefined;
  set: (resource: string, roster: CheckedRoster) => void;
}

/** The roster that this admin last checked each list against. It is never stored, and ends with a log-out. */
export function useCheckedRosters(): CheckedRosters {
  const kept = use(KeptWorkContext);
  return useMemo(
    () => ({
      get: (resource) => kept.get(`roster.${resource}`) as CheckedRoster | undefined,
      set: (resource, roster) => void kept.set(`roster.${resource}`, roster),
    }),
    [kept],
  );
}
