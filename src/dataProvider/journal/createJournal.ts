import { createHttp, type HttpOptions } from '../http.ts';
import { offered } from '../path.ts';
import type { Reads } from '../reads.ts';
import { countActions } from './actionCounts.ts';
import type { Calls, Method, Params } from './call.ts';
import { cases } from './cases.ts';
import { colleagues, history, historyJobs } from './history.ts';
import { getNews } from './news.ts';
import { notes } from './notes.ts';
import { REPORTS } from './reportFields.ts';
import { reports } from './reports.ts';
import type { JournalCalls, JournalResource } from './withJournal.ts';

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
    [REPORTS]: reports(http, platform),
  };
  return {
    call: (method, resource, params = {}) =>
      offered(resources[resource as JournalResource][method], resource)(params),
    countActions: (period) => countActions(http, period),
    getNews: (params) => getNews(http, params),
  };
}
