import { ApiError } from '../errors.ts';
import type { HttpOptions } from '../http.ts';
import { phrase } from '../messages.ts';
import type { Reads } from '../reads.ts';
import type { Method, Params } from './call.ts';
import type { Journal, JournalCalls, JournalResource } from './createJournal.ts';
import { REPORTS } from './reportFields.ts';

const RESOURCES: JournalResource[] = [
  'history',
  'history-jobs',
  'colleagues',
  'notes',
  'cases',
  'report-cases',
  'case-categories',
  'ready-reasons',
  'erasures',
  'warnings',
  'watchlist',
  'flags',
  'rosters',
  'removed-accounts',
  'deleted-posts',
  'demo-arrivals',
];
const METHODS: Method[] = ['getList', 'getAll', 'getOne', 'create', 'update', 'updateMany', 'delete'];

export const isJournalResource = (name: string): name is JournalResource =>
  (RESOURCES as readonly string[]).includes(name);

export type { JournalCalls };

type Call = (resource: string, params?: Params) => unknown;

/** Adds the journal's resources to the platform's, and their cases to reports. The code is fetched when one is first asked for. */
export function withJournal<Platform extends Reads & Record<Method, unknown>>(
  platform: Platform,
  options: HttpOptions,
): Platform & JournalCalls {
  let journal: Journal | undefined;
  async function load(): Promise<Journal> {
    if (!options.hasJournal) throw new ApiError('notSent', { reason: phrase('journal.absent') });
    const { createJournal } = await import('./createJournal.ts');
    return (journal ??= createJournal(options, platform));
  }

  const routed = METHODS.map((method): [Method, Call] => [
    method,
    (resource, params) =>
      isJournalResource(resource) || (options.hasJournal && resource === REPORTS)
        ? load().then(({ call }) => call(method, resource, params))
        : (platform[method] as Call)(resource, params),
  ]);
  return {
    ...platform,
    ...Object.fromEntries(routed),
    getTrends: async (period) => (await load()).getTrends(period),
    getCampusHealth: async (params) => (await load()).getCampusHealth(params),
    checkEvidence: async (params) => (await load()).checkEvidence(params),
    takeCaseFile: async (params) => (await load()).takeCaseFile(params),
    traceCaseExport: async (params) => (await load()).traceCaseExport(params),
    getKeptOfPerson: async (params) => (await load()).getKeptOfPerson(params),
    planErasure: async (params) => (await load()).planErasure(params),
    beginErasure: async (params) => (await load()).beginErasure(params),
    finishErasure: async (params) => (await load()).finishErasure(params),
    getWatch: async (params) => (await load()).getWatch(params),
    chooseAlerts: async (choices) => (await load()).chooseAlerts(choices),
    sendTestAlert: async () => (await load()).sendTestAlert(),
    addToWatchlist: async (params) => (await load()).addToWatchlist(params),
    // Not awaited once loaded, so that a closing page can still give its items back.
    getNews: async (params) => (journal ?? (await load())).getNews(params),
  };
}
