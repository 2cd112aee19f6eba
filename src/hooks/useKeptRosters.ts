import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import { rosterKey, type KeptRoster, type RosterWithEmails } from '../dataProvider/journal/rosters.ts';
import { useAdmin } from './useAdmin.ts';
import type { CheckedRoster } from './useCheckedRosters.ts';
import { useHasJournal } from './useHasJournal.ts';

/** A colleague's change comes with the poll. This is for a roster that ends, or that the watch stops. */
const ASK_EVERY_MS = 30_000;

export const ROSTERS_KEY = ['rosters'];

/** The campus's rosters, those that have ended included. Without a journal it never asks. */
export function useKeptRosters(): UseQueryResult<KeptRoster[]> {
  const provider = useDataProvider();
  const { role } = useAdmin();
  return useQuery({
    queryKey: ROSTERS_KEY,
    queryFn: async ({ signal }) => (await provider.getList<KeptRoster>('rosters', { signal })).data,
    enabled: useHasJournal() && role === 'collegeAdmin',
    staleTime: ASK_EVERY_MS,
    refetchInterval: ASK_EVERY_MS,
  });
}

export interface RosterInForce extends CheckedRoster {
  version: number;
  emails: ReadonlySet<string>;
}

/** A list's kept roster, once its emails are here. Each version's are fetched once. */
export function useRosterInForce(list: string): UseQueryResult<RosterInForce> {
  const provider = useDataProvider();
  const kept = useKeptRosters().data?.find(({ id, hasEnded }) => id === list && !hasEnded);
  return useQuery({
    queryKey: ['rosterEmails', list, kept?.version],
    async queryFn({ signal }): Promise<RosterInForce> {
      const { data } = await provider.getOne<RosterWithEmails>('rosters', { id: list, signal });
      const emails = new Set(data.emails);
      const has = (email: string): boolean => emails.has(rosterKey(email));
      return { fileName: data.fileName, version: data.version, emails, has };
    },
    enabled: kept !== undefined,
    staleTime: Infinity,
  });
}
