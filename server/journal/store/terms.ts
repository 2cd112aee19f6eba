/**
 * History is filtered and searched through one inverted index, so that any mix of filters and words is an
 * intersection of a few sorted lists. A filter is a term like a word, but one that no word can spell.
 */
import { hash } from 'node:crypto';
import type { Admin } from './admins.ts';
import type { Store } from './open.ts';
import { isAccount } from './subject.ts';

/** The `job` of an entry that belongs to none. */
export const NO_JOB = '';

/** A word's beginnings are terms up to this length. SQLite's own prefix search is slow for a common word. */
const LONGEST_BEGINNING = 12;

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

/** Without letter case and accents. */
function wordsOf(text: string): string[] {
  const folded = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return folded.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function withBeginnings(word: string): string[] {
  let beginning = '';
  return [...[...word].slice(0, LONGEST_BEGINNING).map((letter) => (beginning += letter)), word];
}

type Indexed = Record<'scope' | 'admin' | 'resource' | 'action' | 'words', string> &
  Record<'recordId' | 'subject' | 'jobId' | 'author', string | null>;

/** Brings an entry's terms up to what is stored of it. */
export function indexEntry({ db }: Store, id: number): void {
  const entry = db.get<Indexed>(
    `SELECT entries.scope, admin, resource, action, recordId, subject, jobId, author,
       concat_ws(' ', name, entries.reason, label) AS words
     FROM entries LEFT JOIN jobs ON jobs.scope = entries.scope AND jobs.id = jobId WHERE entries.id = ?`,
    [id],
  );
  if (!entry) return;

  const { scope, resource, action, recordId, subject, jobId } = entry;
  // Not with SQLite's `->>`, which makes bytes of half an emoji that the driver cannot read.
  const admin = JSON.parse(entry.admin) as Admin;
  const { id: authorId, email } = JSON.parse(entry.author ?? '{}') as { id?: string; email?: string };
  const text = `${entry.words} ${admin.name}`;
  const mixes = Object.entries({ admin: admin.id, resource, action }).reduce<Filters[]>(
    (all, [name, value]) => [...all, ...all.map((mix) => ({ ...mix, [name]: value }))],
    [{}],
  );
  // A deleted record's author is part of its copy, and words outlast their erasing in this index.
  const isEmailSearchable = isAccount(resource) && action !== 'delete';
  const terms = new Set([
    ...mixes.map((mix) => filterTerm(scope, mix)),
    jobTerm(jobId ?? NO_JOB),
    ...(subject ? [subjectTerm(subject)] : []),
    ...[authorId, email].flatMap((person) => (person ? authorTerm(person) : [])),
    ...wordsOf(recordId ?? ''),
    ...wordsOf(isEmailSearchable ? `${text} ${email ?? ''}` : text).flatMap(withBeginnings),
  ]);
  db.run('INSERT OR REPLACE INTO entryTerms (rowid, terms) VALUES (?, ?)', [id, [...terms].join(' ')]);
}
