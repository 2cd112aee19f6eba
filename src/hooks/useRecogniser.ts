import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import { recogniser, type RemovedAccount } from '../dataProvider/journal/remembered.ts';
import { useAdmin } from './useAdmin.ts';
import { useHasJournal } from './useHasJournal.ts';

const FRESH_MS = 30_000;

/** Tells whether a sign-up is of someone who was rejected or deleted. Without a journal it never asks. */
export function useRecogniser(): UseQueryResult<ReturnType<typeof recogniser>> {
  const provider = useDataProvider();
  const { role } = useAdmin();
  return useQuery({
    // Under History's key, so that it is read again after anyone's write.
    queryKey: ['history', 'removedAccounts'],
    queryFn: async ({ signal }) =>
      recogniser((await provider.getList<RemovedAccount>('removed-accounts', { signal })).data),
    enabled: useHasJournal() && role === 'collegeAdmin',
    staleTime: FRESH_MS,
  });
}
