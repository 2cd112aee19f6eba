import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider, useGetList } from 'ra-core';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import type { NewEntry, WatchlistEntry } from '../../../dataProvider/journal/watchlist.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { translate } from '../../../i18n/index.ts';

const AFFECTED = ['watchlist', 'flags', 'history', 'cases', REPORTS];

export interface WatchlistState {
  /** Newest first. */
  entries: WatchlistEntry[] | undefined;
  error: unknown;
  retry: () => unknown;
  /** Each tells its outcome in a toast, and says whether it was done. */
  add: (entry: NewEntry) => Promise<boolean>;
  addMany: (entries: NewEntry[], label: string) => Promise<boolean>;
  setUrgent: (entry: WatchlistEntry, isUrgent: boolean) => Promise<boolean>;
  remove: (entry: WatchlistEntry) => Promise<boolean>;
}

export function useWatchlist(): WatchlistState {
  const api = useApi();
  const dataProvider = useDataProvider();
  const client = useQueryClient();
  const toast = useToast();
  const { data: entries, error, refetch } = useGetList<WatchlistEntry>('watchlist');

  async function change(send: () => Promise<string>): Promise<boolean> {
    try {
      toast.success(await send());
      return true;
    } catch (failure) {
      toast.error(describeFailedWrite(failure));
      return false;
    } finally {
      for (const name of AFFECTED) void client.invalidateQueries({ queryKey: [name] });
    }
  }

  return {
    entries,
    error,
    retry: refetch,
    add: (data) =>
      change(async () => {
        await dataProvider.create('watchlist', { data });
        return translate('flags.list.added', { text: data.text });
      }),
    addMany: (many, label) =>
      change(async () => {
        const { data } = await api.addToWatchlist({ entries: many, label });
        return translate('flags.list.addedMany', { count: data.added });
      }),
    setUrgent: (entry, isUrgent) =>
      change(async () => {
        await dataProvider.update('watchlist', { id: entry.id, data: { isUrgent }, previousData: entry });
        return translate(isUrgent ? 'flags.list.madeUrgent' : 'flags.list.madeOrdinary', {
          text: entry.text,
        });
      }),
    remove: (entry) =>
      change(async () => {
        await dataProvider.delete('watchlist', { id: entry.id, previousData: entry });
        return translate('flags.list.removed', { text: entry.text });
      }),
  };
}
