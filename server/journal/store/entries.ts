/** Reading entries. */
import type { Phrase } from '../../../src/dataProvider/messages.ts';
import type { Json } from '../../../src/dataProvider/values.ts';
import type { Value } from '../../sqlite/Connection.ts';
import type { Admin, Member } from './admins.ts';
import type { Store } from './Store.ts';

export const ACTIONS = ['create', 'update', 'approve', 'reject', 'delete'] as const;

export type Action = (typeof ACTIONS)[number];
export type Outcome = 'done' | 'refused' | 'unknown';

/** Who posted a record, or whose account it is. */
export interface Author {
  id?: string;
  email?: string;
}

export interface JobName {
  id: string;
  label: string;
  /** What it set out to do, from which the console words the label in any language. */
  plan?: { action: string; resource: string; count: number }[] | null;
}

export interface Entry {
  id: number;
  at: string;
  admin: Admin;
  action: Action;
  verb: string | null;
  resource: string;
  recordId: string | null;
  name: string | null;
  author: Author | null;
  before: Json | null;
  after: Json | null;
  outcome: Outcome;
  message: string | null;
  phrase: Phrase | null;
  reason: string | null;
  job: JobName | null;
  overrode: number | null;
  copyState: 'kept' | 'erased' | null;
  /** Whether the record has a later entry, not refused, that is not of the same job. */
  changedSince: boolean;
}

const SELECT_ENTRY = `
  SELECT json_object(
    'id', id, 'at', at, 'admin', json(admin), 'action', action, 'resource', resource, 'recordId', recordId,
    'name', name, 'before', json(before), 'after', json(after), 'outcome', outcome, 'message', message,
    'reason', reason, 'overrode', overrode, 'copyState', copyState,
    'verb', verb, 'author', json(author), 'phrase', json(phrase),
    'changedSince', json(iif(EXISTS (
      SELECT 1 FROM entries AS later
      WHERE later.scope = entries.scope AND later.subject = entries.subject AND later.id > entries.id
        AND later.outcome <> 'refused' AND (later.jobId IS NULL OR later.jobId IS NOT entries.jobId)
    ), 'true', 'false')),
    'job', json((
      SELECT json_object('id', id, 'label', label, 'plan', json(plan)) FROM jobs
      WHERE jobs.scope = entries.scope AND jobs.id = entries.jobId
    ))
  ) AS entry FROM entries`;

function selectEntries({ db }: Store, clauses: string, params: Value[]): Entry[] {
  const rows = db.all<{ entry: string }>(`${SELECT_ENTRY} ${clauses}`, params);
  return rows.map(({ entry }) => JSON.parse(entry) as Entry);
}

/** Newest first. */
export function findEntries(store: Store, scope: string, ids: number[]): Entry[] {
  // Here and below, `+scope` keeps SQLite from walking an index of the whole campus.
  const clauses = 'WHERE id IN (SELECT value FROM json_each(?)) AND +scope = ? ORDER BY id DESC';
  return selectEntries(store, clauses, [JSON.stringify(ids), scope]);
}

/** All that was done, or may have been, to these rows. Oldest first. */
export function entriesAbout(store: Store, scope: string, subjects: string[]): Entry[] {
  const clauses = `WHERE scope = ? AND subject IN (SELECT value FROM json_each(?)) AND outcome <> 'refused' ORDER BY id`;
  return selectEntries(store, clauses, [scope, JSON.stringify(subjects)]);
}

/** Of a row's deletes, one that was done comes first, and then one that has its copy. */
export function findDelete(store: Store, scope: string, subject: string): Entry | undefined {
  const clauses = `
    WHERE scope = ? AND subject = ? AND action = 'delete' AND (outcome <> 'refused' OR copyState IS NOT NULL)
    ORDER BY outcome = 'done' DESC, copyState IS 'kept' DESC, id LIMIT 1`;
  return selectEntries(store, clauses, [scope, subject])[0];
}

export function findCopy({ db }: Store, entryId: number): Json | null {
  const row = db.get<{ content: string }>('SELECT content FROM copies WHERE entryId = ?', [entryId]);
  return row ? (JSON.parse(row.content) as Json) : null;
}

/** Anyone's create of the same record since `seen`, unless that record has been deleted again. */
export function findSameCreate(
  store: Store,
  scope: string,
  { resource, unique }: { resource: string; unique: string },
  seen: number,
): Entry | undefined {
  const clauses = `
    WHERE scope = ? AND resource = ? AND uniqueKey = ? AND outcome <> 'refused' AND (position > ? OR position IS NULL)
      AND NOT EXISTS (
        SELECT 1 FROM entries AS later
        WHERE later.scope = entries.scope AND later.subject = entries.subject
          AND later.action = 'delete' AND later.outcome = 'done'
      )
    ORDER BY id DESC LIMIT 1`;
  return selectEntries(store, clauses, [scope, resource, unique, seen])[0];
}

/** A colleague's latest change to a row since `seen`, unless this admin has overridden it already. */
export function findConflict(store: Store, member: Member, subject: string, seen: number): Entry | undefined {
  const clauses = `
    WHERE scope = ?1 AND subject = ?2 AND adminId <> ?3 AND outcome <> 'refused'
      AND (position > ?4 OR position IS NULL)
      AND id > (
        SELECT coalesce(max(overrode), 0) FROM entries WHERE scope = ?1 AND subject = ?2 AND adminId = ?3
      )
    ORDER BY id DESC LIMIT 1`;
  return selectEntries(store, clauses, [member.scope, subject, member.admin.id, seen])[0];
}

const BY_COLLEAGUES_SINCE = `WHERE position > ? AND +scope = ? AND adminId <> ? AND outcome <> 'refused'`;

/** Colleagues' latest changes, oldest first. */
export function changesSince(store: Store, { scope, admin }: Member, since: number, limit: number): Entry[] {
  const clauses = `${BY_COLLEAGUES_SINCE} ORDER BY position DESC LIMIT ?`;
  return selectEntries(store, clauses, [since, scope, admin.id, limit]).reverse();
}

export function resourcesChangedSince({ db }: Store, { scope, admin }: Member, since: number): string[] {
  const sql = `SELECT DISTINCT resource FROM entries ${BY_COLLEAGUES_SINCE}`;
  return db.all<{ resource: string }>(sql, [since, scope, admin.id]).map(({ resource }) => resource);
}

export interface Tally {
  resource: string;
  action: Action;
  count: number;
}

/** The entries with one outcome, from one instant up to another. */
export function tally({ db }: Store, scope: string, outcome: Outcome, from: string, to: string): Tally[] {
  return db.all<Tally>(
    `SELECT resource, action, count(*) AS count FROM entries
     WHERE at >= ? AND at < ? AND +scope = ? AND outcome = ? GROUP BY resource, action`,
    [from, to, scope, outcome],
  );
}
