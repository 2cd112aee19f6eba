import type { PatternKind } from '../../text/Watchlist.ts';
import type { Http } from '../http.ts';
import { count, object, type Json } from '../values.ts';
import { asWholeList, rowsOf, withId, type Calls } from './call.ts';

export const MAX_ENTRIES = 2000;
export const MAX_ENTRY_LENGTH = 200;
/** So many of the longest entries fit in one call. */
const SENT_AT_A_TIME = 250;

export type NewEntry = { text: string; isUrgent: boolean };

export interface WatchlistEntry extends NewEntry {
  id: string;
  kind: PatternKind;
  addedAt: string;
  /** The admin's name. */
  addedBy: string;
}

export interface WatchlistCalls {
  /** Adds those that are not there yet, as one job in History under `label`. The others are left as they are. */
  addToWatchlist(params: { entries: NewEntry[]; label: string }): Promise<{ data: { added: number } }>;
}

const PATH = '/watchlist';
const ONE = `${PATH}/{id}`;
const readEntry = (sent: unknown): WatchlistEntry => object(sent) as Json & WatchlistEntry;

/** Newest first. */
export const readWatchlist = async (http: Http, signal?: AbortSignal): Promise<WatchlistEntry[]> =>
  rowsOf(await http.read(PATH, { signal }), readEntry);

/** The list is whole. `create` takes a `NewEntry`, and is refused with 409 if it is there; `update` takes `isUrgent`. */
export const watchlist = (http: Http): Calls => ({
  getList: async ({ signal }) => asWholeList(await readWatchlist(http, signal)),
  create: async ({ data }) => ({ data: readEntry((await http.send('POST', PATH, { body: data })).data) }),
  update: async ({ id, data }) => ({
    data: readEntry((await http.send('PUT', withId(ONE, id), { body: { isUrgent: data?.isUrgent } })).data),
  }),
  delete: async ({ id }) => ({ data: readEntry((await http.send('DELETE', withId(ONE, id))).data) }),
});

export const watchlistCalls = (http: Http): WatchlistCalls => ({
  async addToWatchlist({ entries, label }) {
    const job = { id: `watchlist-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`, label };
    let added = 0;
    for (let from = 0; from < entries.length; from += SENT_AT_A_TIME) {
      const body = { entries: entries.slice(from, from + SENT_AT_A_TIME), job };
      added += count(object((await http.send('POST', `${PATH}/many`, { body, isLarge: true })).data).added);
    }
    return { data: { added } };
  },
});
