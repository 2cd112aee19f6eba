import { findEntries, type Action, type Entry } from './entries.ts';
import { findJob, type Job } from './jobs.ts';
import type { Store } from './open.ts';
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

/** Entries' ids from `first` up to `end`, and how many of the newest to find. */
interface Span {
  first: number;
  end: number;
  limit: number;
}

export function readHistory(store: Store, scope: string, query: HistoryQuery): HistoryPage {
  const { page, limit, from, to, q, job, recordId, person, flat } = query;
  const foldsJobs = !(q || job || recordId || person || flat);
  const span = {
    first: from ? firstIdFrom(store, from) : 0,
    end: to ? firstIdFrom(store, to) : Number.MAX_SAFE_INTEGER,
    limit: page * limit + COUNT_AHEAD,
  };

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

/** Ids rise with time, so a range of dates is a range of ids. */
function firstIdFrom({ db }: Store, instant: string): number {
  const sql = 'SELECT id FROM entries WHERE at >= ? ORDER BY at, id LIMIT 1';
  return db.get<{ id: number }>(sql, [instant])?.id ?? Number.MAX_SAFE_INTEGER;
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
    `SELECT rowid AS id FROM entryTerms WHERE entryTerms MATCH ? AND rowid >= ? AND rowid < ?
     ORDER BY rowid DESC LIMIT ?`,
    [terms.filter(Boolean).join(' AND '), span.first, span.end, span.limit],
  );
}

function matchJobs(store: Store, scope: string, query: HistoryQuery, span: Span): number[] {
  const { admin, resource, action } = query;
  return selectIds(
    store,
    `SELECT firstEntryId AS id FROM jobs
     WHERE +scope = ?1 AND firstEntryId >= ?2 AND firstEntryId < ?3 AND (?4 IS NULL OR adminId = ?4)
       AND EXISTS (
         SELECT 1 FROM jobParts WHERE jobParts.firstEntryId = jobs.firstEntryId
           AND (?5 IS NULL OR resource = ?5) AND (?6 IS NULL OR action = ?6)
       )
     ORDER BY firstEntryId DESC LIMIT ?7`,
    [scope, span.first, span.end, admin, resource, action, span.limit],
  );
}

/** As one JSON value, since the driver takes far longer over a row for each. */
function selectIds({ db }: Store, sql: string, params: (string | number | undefined)[]): number[] {
  const row = db.get<{ ids: string }>(`SELECT json_group_array(id) AS ids FROM (${sql})`, params);
  return JSON.parse(row?.ids ?? '[]') as number[];
}
