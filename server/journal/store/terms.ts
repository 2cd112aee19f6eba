/**
 * History is filtered and searched through one inverted index, so that any mix of filters and words is an
 * intersection of a few sorted lists. A filter is a term like a word, but one that no word can spell.
 */
import { hash } from 'node:crypto';
import { wordsIn } from '../../../src/text/words.ts';
import type { Admin } from './admins.ts';
import type { Author } from './entries.ts';
import type { Store } from './Store.ts';

/** The `job` of an entry that belongs to none. */
export const NO_JOB = '';

/** A word's beginnings are terms up to this length. SQLite's own prefix search is slow for a common word. */
const LONGEST_BEGINNING = 12;

/** How much of a copy is searched. Indexing holds up every request, and a copy can be 4 MB. */
const SEARCHED_OF_COPY = 50_000;

type Filters = Partial<Record<'admin' | 'resource' | 'action', string>>;

const termOf = (...parts: unknown[]): string => `§${hash('sha1', JSON.stringify(parts)).slice(0, 16)}`;

/** Each mix of these filters is a term of its own. */
export const filterTerm = (scope: string, { admin, resource, action }: Filters): string =>
  termOf(scope, admin, resource, action);
export const jobTerm = (id: string): string => termOf('job', id);
export const subjectTerm = (subject: string): string => termOf('subject', subject);
export const authorTerm = (idOrEmail: string): string => termOf('author', idOrEmail.toLowerCase());

export function searchTerms(text: string): string[] {
  return wordsOf(text).map((word) => ([...word].length > LONGEST_BEGINNING ? `"${word}"*` : `"${word}"`));
}

const wordsOf = (text: string): string[] => wordsIn(text).map(({ word }) => word);

function withBeginnings(word: string): string[] {
  let beginning = '';
  return [...[...word].slice(0, LONGEST_BEGINNING).map((letter) => (beginning += letter)), word];
}

interface Indexed {
  id: number;
  scope: string;
  admin: Admin;
  resource: string;
  action: string;
  recordId: string | null;
  subject: string | null;
  jobId: string | null;
  author: Author | null;
  words: string;
}

const INDEX_AT_A_TIME = 2000;

/** Brings an entry's terms up to what is stored of it. */
export const indexEntry = (store: Store, id: number): void => indexEntries(store, id, id);

/** All or nothing, so that a start that was cut short leaves the index empty for the next. */
export function fillEmptyIndex(store: Store): void {
  const { db } = store;
  if (db.get('SELECT 1 FROM entryTerms_docsize LIMIT 1')) return;
  const last = db.get<{ id: number | null }>('SELECT max(id) AS id FROM entries')?.id ?? 0;
  db.transaction(() => {
    for (let id = 1; id <= last; id += INDEX_AT_A_TIME) indexEntries(store, id, id + INDEX_AT_A_TIME - 1);
  });
}

/**
 * A copy's texts, without its ids and dates. It is indexed only once its delete has an outcome, so that a refused
 * one's words never have to be erased.
 */
const WORDS_OF_COPY = `(
  SELECT substr(group_concat(atom, ' '), 1, ${SEARCHED_OF_COPY}) FROM copies, json_tree(content)
  WHERE entryId = entries.id AND entries.position IS NOT NULL AND type = 'text'
    AND key NOT IN ('id', '_id', 'threadId', 'resource', 'createdAt', 'time')
)`;

/** Many rows go each way as one JSON value, since the driver frees what a statement used only between turns. */
function indexEntries({ db }: Store, first: number, last: number): void {
  const row = db.get<{ entries: string }>(
    `SELECT json_group_array(json_object(
       'id', entries.id, 'scope', entries.scope, 'admin', json(admin), 'resource', resource, 'action', action,
       'recordId', recordId, 'subject', subject, 'jobId', jobId, 'author', json(author),
       'words', concat_ws(' ', name, entries.reason, label, ${WORDS_OF_COPY})
     )) AS entries
     FROM entries LEFT JOIN jobs ON jobs.scope = entries.scope AND jobs.id = jobId WHERE entries.id BETWEEN ? AND ?`,
    [first, last],
  );
  const entries = JSON.parse(row?.entries ?? '[]') as Indexed[];
  db.run(
    'INSERT OR REPLACE INTO entryTerms (rowid, terms) SELECT CAST(key AS INTEGER), value FROM json_each(?)',
    [JSON.stringify(Object.fromEntries(entries.map((entry) => [entry.id, termsOf(entry)])))],
  );
}

function termsOf({
  scope,
  admin,
  resource,
  action,
  recordId,
  subject,
  jobId,
  author,
  words,
}: Indexed): string {
  const mixes = Object.entries({ admin: admin.id, resource, action }).reduce<Filters[]>(
    (all, [name, value]) => [...all, ...all.map((mix) => ({ ...mix, [name]: value }))],
    [{}],
  );
  const terms = new Set([
    ...mixes.map((mix) => filterTerm(scope, mix)),
    jobTerm(jobId ?? NO_JOB),
    ...(subject ? [subjectTerm(subject)] : []),
    ...[author?.id, author?.email].flatMap((person) => (person ? authorTerm(person) : [])),
    ...wordsOf(recordId ?? ''),
    ...[...new Set(wordsOf(`${words} ${admin.name} ${author?.email ?? ''}`))].flatMap(withBeginnings),
  ]);
  return [...terms].join(' ');
}
