import { createHttp, type HttpOptions } from '../http.ts';
import { offered } from '../path.ts';
import { countActions } from './actionCounts.ts';
import type { Calls, Method, Params } from './call.ts';
import { cases } from './cases.ts';
import { colleagues, history, historyJobs } from './history.ts';
import { getNews } from './news.ts';
import { notes } from './notes.ts';
import type { JournalCalls, JournalResource } from './withJournal.ts';

export interface Journal extends JournalCalls {
  call: (method: Method, resource: JournalResource, params?: Params) => Promise<{ data: unknown }>;
}

export function createJournal(options: HttpOptions): Journal {
  const http = createHttp(options, '/journal');
  const resources: Record<JournalResource, Calls> = {
    history: history(http),
    'history-jobs': historyJobs(http),
    colleagues: colleagues(http),
    notes: notes(http),
    cases: cases(http),
  };
  return {
    call: (method, resource, params = {}) => offered(resources[resource][method], resource)(params),
    countActions: (period) => countActions(http, period),
    getNews: (params) => getNews(http, params),
  };
}
