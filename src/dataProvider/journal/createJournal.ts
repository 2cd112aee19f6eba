import { createHttp, type HttpOptions } from '../http.ts';
import { offered } from '../path.ts';
import type { Reads } from '../reads.ts';
import type { Calls, Method, Params } from './call.ts';
import { caseCalls, caseCategories, cases, type CaseCalls } from './cases.ts';
import { figureCalls, type FigureCalls } from './figures.ts';
import { demoArrivals } from './demoArrivals.ts';
import { flags } from './flags.ts';
import { colleagues, history, historyJobs } from './history.ts';
import { getNews, type NewsParams } from './news.ts';
import { notes } from './notes.ts';
import { erasures, peopleCalls, type PeopleCalls } from './people.ts';
import { readyReasons } from './reasons.ts';
import { deletedPosts, removedAccounts } from './remembered.ts';
import { reportCases } from './reportCases.ts';
import { REPORTS } from './reportFields.ts';
import { reports } from './reports.ts';
import { warnings } from './warnings.ts';
import { rosters } from './rosters.ts';
import { watchCalls, type WatchCalls } from './watch.ts';
import { watchlist, watchlistCalls, type WatchlistCalls } from './watchlist.ts';

export type JournalResource =
  | 'history'
  | 'history-jobs'
  | 'colleagues'
  | 'notes'
  | 'cases'
  | 'report-cases'
  | 'case-categories'
  | 'ready-reasons'
  | 'erasures'
  | 'warnings'
  | 'watchlist'
  | 'flags'
  | 'rosters'
  | 'removed-accounts'
  | 'deleted-posts'
  | 'demo-arrivals';

/** The calls that belong to no resource. They reject where there is no journal. */
export interface JournalCalls extends CaseCalls, FigureCalls, PeopleCalls, WatchCalls, WatchlistCalls {
  getNews(params: NewsParams): ReturnType<typeof getNews>;
}

export interface Journal extends JournalCalls {
  call: (method: Method, resource: string, params?: Params) => Promise<{ data: unknown }>;
}

export function createJournal(options: HttpOptions, platform: Reads): Journal {
  const http = createHttp(options, '/journal');
  const resources: Record<JournalResource | typeof REPORTS, Calls> = {
    history: history(http),
    'history-jobs': historyJobs(http),
    colleagues: colleagues(http),
    notes: notes(http),
    cases: cases(http),
    'report-cases': reportCases(http),
    'case-categories': caseCategories(http),
    'ready-reasons': readyReasons(http),
    erasures: erasures(http),
    warnings: warnings(http),
    watchlist: watchlist(http),
    flags: flags(http),
    rosters: rosters(http),
    'removed-accounts': removedAccounts(http),
    'deleted-posts': deletedPosts(http),
    'demo-arrivals': demoArrivals(http),
    [REPORTS]: reports(http, platform),
  };
  return {
    call: (method, resource, params = {}) =>
      offered(resources[resource as JournalResource][method], resource)(params),
    ...caseCalls(http),
    ...peopleCalls(http),
    ...watchCalls(http),
    ...watchlistCalls(http),
    ...figureCalls(http),
    getNews: (params) => getNews(http, params),
  };
}
