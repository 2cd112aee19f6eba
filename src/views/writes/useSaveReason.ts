import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import { useCallback } from 'react';

/** Gives a reason to a journal entry that has none. */
export function useSaveReason(): (entryId: number, reason: string) => Promise<void> {
  const dataProvider = useDataProvider();
  const client = useQueryClient();
  return useCallback(
    async (id, reason) => {
      await dataProvider.update('history', { id, data: { reason }, previousData: { id } });
      void client.invalidateQueries({ queryKey: ['history'] });
    },
    [client, dataProvider],
  );
}
