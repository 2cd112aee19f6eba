/**
 * History is filtered and searched through one inverted index, so that any mix of filters and words is an
 * intersection of sorted lists. A filter's value is a term like a word, but one that no word can spell.
 */
import { hash } from 'node:crypto';
import type { Store } from './open.ts';
import { isAccount } from './subject.ts';

type Facet = 'scope' | 'admin' | 'resource' | 'action' | 'job' | 'subject' | 'author';

/** The `job` of an entry that belongs to none. */
export const NO_JOB = '';

export const facet = (name: Facet, value: string): string =>
  `§${hash('sha1', `${name}:${value}`).slice(0, 16)}`;

/** Without letter case and accents. */
export function wordsOf(text: string): string[] {
  const folded = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return folded.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

type Indexed = Record<'scope' | 'adminId' | 'resource' | 'action' | 'text', string> &
  Record<'subject' | 'jobId' | 'authorId' | 'email', string | null>;

/** Brings an entry's terms up to what is stored of it. */
export function indexEntry({ db }: Store, id: number): void {
  const [entry] = db.all<Indexed>(
    `SELECT entries.scope, entries.adminId, resource, action, subject, jobId,
       author ->> 'id' AS authorId, author ->> 'email' AS email,
       concat_ws(' ', name, recordId, entries.reason, admin ->> 'name', label) AS text
     FROM entries LEFT JOIN jobs ON jobs.scope = entries.scope AND jobs.id = jobId WHERE entries.id = ?`,
    [id],
  );
  if (!entry) return;

  const { scope, adminId, resource, action, subject, jobId, authorId, email, text } = entry;
  // A deleted record's author is part of its copy, and words outlast their erasing in this index.
  const isEmailSearchable = isAccount(resource) && action !== 'delete';
  const terms = [
    facet('scope', scope),
    facet('admin', adminId),
    facet('resource', resource),
    facet('action', action),
    facet('job', jobId ?? NO_JOB),
    subject && facet('subject', subject),
    ...[authorId, email].map((person) => person && facet('author', person.toLowerCase())),
    ...wordsOf(isEmailSearchable ? `${text} ${email ?? ''}` : text),
  ];
  db.run('INSERT OR REPLACE INTO entryTerms (rowid, terms) VALUES (?, ?)', [
    id,
    terms.filter(Boolean).join(' '),
  ]);
}
