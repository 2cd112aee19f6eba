/** Reading entries. */
import type { Value } from '../../sqlite/Connection.ts';
import type { Fields } from '../fields.ts';
import type { Admin, Member } from './admins.ts';
import type { Store } from './open.ts';

export const ACTIONS = ['create', 'update', 'approve', 'reject', 'delete'] as const;

export type Action = (typeof ACTIONS)[number];
export type Outcome = 'done' | 'refused' | 'unknown';

export interface Entry {
  id: number;
  at: string;
  admin: Admin;
  action: Action;
  resource: string;
  recordId: string | null;
  name: string | null;
  before: Fields | null;
  after: Fields | null;
  outcome: Outcome;
  message: string | null;
  reason: string | null;
  job: { id: string; label: string } | null;
  overrode: number | null;
  copyState: 'kept' | 'erased' | null;
}

const SELECT_ENTRY = `
  SELECT json_object(
    'id', id, 'at', at, 'admin', json(admin), 'action', action, 'resource', resource, 'recordId', recordId,
    'name', name, 'before', json(before), 'after', json(after), 'outcome', outcome, 'message', message,
    'reason', reason, 'overrode', overrode, 'copyState', copyState,
    'job', json((
      SELECT json_object('id', id, 'label', label) FROM jobs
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

/** What was done from one instant up to another. */
export function tally({ db }: Store, scope: string, from: string, to: string): Tally[] {
  return db.all<Tally>(
    `SELECT resource, action, count(*) AS count FROM entries
     WHERE at >= ? AND at < ? AND +scope = ? AND outcome = 'done' GROUP BY resource, action`,
    [from, to, scope],
  );
}
