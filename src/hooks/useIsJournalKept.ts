import { DataProviderContext } from 'ra-core';
import { use, useSyncExternalStore } from 'react';
import type { CampusDataProvider } from '../dataProvider/index.ts';

const never = (): (() => void) => () => undefined;

/** Whether a write made now is recorded. The server may have been restarted without its journal since the page loaded. */
export function useIsJournalKept(): boolean {
  const { hasJournal, hostStatus } = use(DataProviderContext) as unknown as CampusDataProvider;
  return useSyncExternalStore(
    hostStatus?.subscribe ?? never,
    () => hasJournal && !hostStatus?.getState().isJournalGone,
  );
}
