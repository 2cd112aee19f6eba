import { findEntries, type Action, type Entry } from './entries.ts';
import { findJob, type Job } from './jobs.ts';
import type { Store } from './Store.ts';
import { subjectOf } from './subject.ts';
import { authorTerm, filterTerm, jobTerm, NO_JOB, searchTerms, subjectTerm } from './terms.ts';

export interface HistoryQuery {
  page: number;
  limit: number;
  q?: string;
  admin?: string;
  resource?: string;
  action?: Action;
  from?: string;
  to?: string;
  job?: string;
  recordId?: string;
  person?: string[];
  flat?: boolean;
}

export interface HistoryPage {
  data: (Entry | Job)[];
  total: number;
  totalIsExact: boolean;
}

/** Counting further would make a page's time grow with the journal. */
const COUNT_AHEAD = 10_000;

/** A range of dates, the ids between which its entries lie, and how many of the newest to find. */
interface Span {
  from?: string;
  to?: string;
  first: number;
  last: number;
  limit: number;
}

export function readHistory(store: Store, scope: string, query: HistoryQuery): HistoryPage {
  const { page, limit, q, job, recordId, person, flat } = query;
  const foldsJobs = !(q || job || recordId || person || flat);
  const span = spanOf(store, query);

  // A job's line stands where its first entry does.
  const ids = [
    ...matchEntries(store, scope, { ...query, job: foldsJobs ? NO_JOB : job }, span),
    ...(foldsJobs ? matchJobs(store, scope, query, span) : []),
  ].sort((a, b) => b - a);
  const entries = findEntries(store, scope, ids.slice((page - 1) * limit, page * limit));

  return {
    data: entries.map((entry) => (foldsJobs && entry.job && findJob(store, scope, entry.job.id)) || entry),
    total: Math.min(ids.length, span.limit),
    totalIsExact: ids.length < span.limit,
  };
}

/** The ids only narrow the search: after a wrong clock, an entry between them may have any date. */
function spanOf({ db }: Store, query: HistoryQuery): Span {
  const limit = query.page * query.limit + COUNT_AHEAD;
  if (!query.from && !query.to) return { first: 0, last: Number.MAX_SAFE_INTEGER, limit };

  const { from = '0000-01-01', to = '9999-12-31' } = query;
  const ids = db.get<Pick<Span, 'first' | 'last'>>(
    'SELECT min(id) AS first, max(id) AS last FROM entries INDEXED BY entries_at WHERE at >= ? AND at < ?',
    [from, to],
  );
  return { from, to, first: ids?.first ?? 0, last: ids?.last ?? 0, limit };
}

function matchEntries(store: Store, scope: string, query: HistoryQuery, span: Span): number[] {
  const { q, admin, resource, action, job, recordId, person } = query;
  const words = searchTerms(q ?? '');
  if (q && words.length === 0) return [];

  const aboutPerson = person?.flatMap((id) => [subjectTerm(subjectOf('people', id)), authorTerm(id)]);
  const terms = [
    // A record's history is its own, whichever list each entry named.
    filterTerm(scope, { admin, action, resource: recordId ? undefined : resource }),
    resource && recordId && subjectTerm(subjectOf(resource, recordId)),
    job !== undefined && jobTerm(job),
    aboutPerson && `(${aboutPerson.join(' OR ')})`,
    ...words,
  ];
  return selectIds(
    store,
    `SELECT rowid AS id FROM entryTerms WHERE entryTerms MATCH ?1 AND rowid >= ?2 AND rowid <= ?3
       AND (?4 IS NULL OR EXISTS (SELECT 1 FROM entries WHERE id = entryTerms.rowid AND at >= ?4 AND at < ?5))
     ORDER BY rowid DESC LIMIT ?6`,
    [terms.filter(Boolean).join(' AND '), span.first, span.last, span.from, span.to, span.limit],
  );
}

/** A job is in a range of dates when any of its rows is. */
function matchJobs(store: Store, scope: string, query: HistoryQuery, span: Span): number[] {
  const { admin, resource, action } = query;
  return selectIds(
    store,
    `SELECT firstEntryId AS id FROM jobs
     WHERE +scope = ?1 AND firstEntryId <= ?3 AND (?4 IS NULL OR adminId = ?4)
       AND EXISTS (
         SELECT 1 FROM jobParts WHERE jobParts.firstEntryId = jobs.firstEntryId
           AND (?5 IS NULL OR resource = ?5) AND (?6 IS NULL OR action = ?6)
       )
       AND (?7 IS NULL OR EXISTS (
         SELECT 1 FROM entries WHERE entries.scope = ?1 AND jobId = jobs.id AND entries.id BETWEEN ?2 AND ?3
           AND +at >= ?7 AND +at < ?8
       ))
     ORDER BY firstEntryId DESC LIMIT ?9`,
    [scope, span.first, span.last, admin, resource, action, span.from, span.to, span.limit],
  );
}

/** As one JSON value, since the driver takes far longer over a row for each. */
function selectIds({ db }: Store, sql: string, params: (string | number | undefined)[]): number[] {
  const row = db.get<{ ids: string }>(`SELECT json_group_array(id) AS ids FROM (${sql})`, params);
  return JSON.parse(row?.ids ?? '[]') as number[];
}
