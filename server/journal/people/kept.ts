/** Reading what the journal keeps of one person. */
import {
  authorFieldOf,
  endpointOf,
  isResourceName,
  textFieldsOf,
  type ResourceName,
} from '../../../src/dataProvider/endpoints.ts';
import { ownPartOf, type KeptOfPerson } from '../../../src/dataProvider/journal/people.ts';
import { isObject, text, type Json } from '../../../src/dataProvider/values.ts';
import { findEntries } from '../store/entries.ts';
import type { Store } from '../store/Store.ts';
import { isAccount, subjectOf } from '../store/subject.ts';
import type { Traces } from './Traces.ts';

export const AMONG = 'IN (SELECT value FROM json_each(?))';

export interface CopyRow {
  entryId: number;
  at: string;
  resource: string;
  recordId: string | null;
  subject: string | null;
  author: string | null;
  name: string | null;
  content: string;
}

const READ_AT_A_TIME = 200;

/** A few at a time, as a copy can be 4 MB. */
export function* copiesOf({ db }: Store, scope: string): Generator<CopyRow> {
  const sql = `SELECT entryId, entries.at, resource, recordId, subject, author, name, content
    FROM copies CROSS JOIN entries ON id = entryId WHERE entryId > ? AND scope = ? ORDER BY entryId LIMIT ?`;
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: CopyRow[] = db.all(sql, [after, scope, READ_AT_A_TIME]);
    yield* rows;
    after = rows.at(-1)?.entryId;
  }
}

export const authorOf = (resource: string, row: Json): unknown =>
  isResourceName(resource) ? row[authorFieldOf(endpointOf(resource)) ?? ''] : undefined;

export const repliesIn = ({ replies }: Json): Json[] =>
  Array.isArray(replies) ? replies.filter(isObject) : [];

/** Without what is chosen from a list, such as a category, which is nobody's words. */
export function writtenIn(resource: ResourceName, row: Json): string[] {
  const endpoint = endpointOf(resource);
  if (endpoint.holdsAccounts) return [text(row.bio)];
  return textFieldsOf(endpoint)
    .filter((field) => field === endpoint.searchBy || !endpoint.filters?.includes(field))
    .map((field) => text(row[field]));
}

export const isOwnCopy = (traces: Traces, { resource, subject, author, content }: CopyRow): boolean =>
  traces.owns(subject) ||
  traces.is(JSON.parse(author ?? '{}')) ||
  traces.is(isAccount(resource) ? JSON.parse(content) : authorOf(resource, JSON.parse(content) as Json));

export interface Removed {
  copy: CopyRow;
  /** Absent where it is somebody else's. */
  row: Json | undefined;
  replies: Json[];
}

/** The copies that are of their posts or account, or have replies of theirs. */
export function removedOf(store: Store, scope: string, traces: Traces): Removed[] {
  const removed: Removed[] = [];
  for (const copy of copiesOf(store, scope)) {
    const row = JSON.parse(copy.content) as Json;
    const isOwn = isOwnCopy(traces, copy);
    const replies = repliesIn(row).filter((reply) =>
      isAccount(copy.resource) ? isOwn : traces.wrote(reply),
    );
    if (isOwn || replies.length > 0) removed.push({ copy, row: isOwn ? row : undefined, replies });
  }
  return removed;
}

/** The entries that name them as the account or the author, or are about one of their posts. */
export function entriesOf(
  { db }: Store,
  scope: string,
  { accounts, identity }: Traces,
): { id: number; subject: string | null }[] {
  return db.all(
    `SELECT id, subject FROM entries WHERE scope = ?
       AND (subject ${AMONG} OR author ->> 'id' ${AMONG} OR lower(author ->> 'email') ${AMONG})`,
    [
      scope,
      ...[[...accounts, ...identity.posts], identity.ids, identity.emails].map((list) =>
        JSON.stringify(list),
      ),
    ],
  );
}

/** It names no admin, and has nothing of a case, whose notes and reports are about other people too. */
export function keptOf(store: Store, scope: string, traces: Traces, withNotes: boolean): KeptOfPerson {
  const found = entriesOf(store, scope, traces);
  const decisions = findEntries(
    store,
    scope,
    found.map(({ id }) => id),
  )
    .filter(({ outcome, resource }) => outcome !== 'refused' && resource !== 'flags')
    .reverse()
    .map(({ at, action, verb, resource, recordId, name, before, after, outcome, reason }) => ({
      ...{ at, action: verb ?? action, list: resource, id: recordId, name },
      ...{ before, after, outcome, reason },
    }));

  const removed = removedOf(store, scope, traces).flatMap(
    ({ copy: { resource, recordId, at }, row, replies }) => [
      ...(row && isResourceName(resource)
        ? [{ list: resource, removedAt: at, ...ownPartOf(resource, { ...row, id: recordId }) }]
        : []),
      ...replies.map(({ resource: list = resource, threadId = recordId, replyText, createdAt }) => ({
        ...{ list, removedAt: isAccount(resource) ? null : at, threadId, replyText, createdAt },
      })),
    ],
  );
  if (!withNotes) return { decisions, removed };

  const subjects = [...traces.accounts, ...traces.identity.posts, ...found.map(({ subject }) => subject)];
  const notes = store.db.all<Json>(
    `SELECT at, resource AS list, recordId AS id, text, withdrawnAt FROM notes
     WHERE scope = ? AND (subject ${AMONG} OR lower(subject) ${AMONG}) ORDER BY notes.id`,
    [
      scope,
      JSON.stringify(subjects),
      JSON.stringify(traces.identity.emails.map((email) => subjectOf('people', email))),
    ],
  );
  return { decisions, removed, notes };
}
