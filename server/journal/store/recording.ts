/** Writing entries: the intent, its outcome, and a late reason. */
import { inEnglish, phrase, type Words } from '../../../src/dataProvider/messages.ts';
import type { Json } from '../../../src/dataProvider/values.ts';
import { Refusal } from '../../http/errors.ts';
import { noteDecision, SUPER_SCOPE, type Member } from './admins.ts';
import type { Action, Author, JobName, Outcome } from './entries.ts';
import type { Store } from './Store.ts';
import { subjectOf } from './subject.ts';
import { indexEntry } from './terms.ts';

export interface Intent {
  action: Action;
  verb?: string;
  resource: string;
  recordId?: string;
  name?: string;
  author?: Author;
  before?: Json;
  after?: Json;
  reason?: string;
  job?: JobName;
  /** The same for two creates of one record. */
  unique?: string;
  overrode?: number;
  /** As JSON, which takes far less memory while the write waits. */
  copy?: string;
}

export interface Result {
  outcome: Outcome;
  words?: Words | undefined;
  /** The id that the platform gave to a new record. */
  createdId?: string | undefined;
  /** The platform failed and did not decline, so it may have deleted the record first. */
  isFault?: boolean;
}

const json = (value: object | null | undefined): string | undefined =>
  value ? JSON.stringify(value) : undefined;

/** Adds an entry whose outcome is unknown, and returns its id. */
export function recordIntent(store: Store, member: Member, intent: Intent, at = new Date()): number {
  const { db } = store;
  const { scope, admin } = member;
  const { action, resource, recordId, name, author, before, after, reason, job, overrode, copy } = intent;
  const isNewJob = job !== undefined && !hasJob(store, member, job.id);
  const columns = {
    scope,
    at: at.toISOString(),
    adminId: admin.id,
    admin: json(admin),
    action,
    verb: intent.verb,
    resource,
    recordId,
    subject: recordId && subjectOf(resource, recordId),
    name,
    author: json(author),
    before: json(before),
    after: json(after),
    reason,
    jobId: job?.id,
    uniqueKey: intent.unique,
    overrode,
    copyState: copy && 'kept',
  };
  const names = Object.keys(columns);
  const { lastInsertRowid: id } = db.run(
    `INSERT INTO entries (${names.join()}) VALUES (${names.map(() => '?').join()})`,
    Object.values(columns),
  );

  if (copy) db.run('INSERT INTO copies VALUES (?, ?, ?)', [id, columns.at, copy]);
  if (isNewJob) {
    const values = [id, scope, job.id, admin.id, job.label, reason, json(job.plan)];
    db.run('INSERT INTO jobs VALUES (?, ?, ?, ?, ?, ?, ?)', values);
  }
  if (job) {
    db.run(
      `INSERT INTO jobParts (firstEntryId, resource, action)
       SELECT firstEntryId, ?, ? FROM jobs WHERE scope = ? AND id = ?
       ON CONFLICT DO UPDATE SET sent = sent + 1`,
      [resource, action, scope, job.id],
    );
  }
  indexEntry(store, id);
  return id;
}

function hasJob({ db }: Store, { scope, admin }: Member, id: string): boolean {
  const job = db.get<{ adminId: string }>('SELECT adminId FROM jobs WHERE scope = ? AND id = ?', [scope, id]);
  if (job && job.adminId !== admin.id) throw new Refusal(400, phrase('journal.othersJob'));
  return job !== undefined;
}

export function recordResult(store: Store, id: number, intent: Intent, result: Result): void {
  const { resource, action, job, copy } = intent;
  const { db, clock } = store;
  const { outcome, words, createdId, isFault } = result;
  db.run('UPDATE entries SET outcome = ?, message = ?, phrase = ?, position = ? WHERE id = ?', [
    outcome,
    words && inEnglish(words),
    typeof words === 'object' ? json(words) : undefined,
    clock.next(),
    id,
  ]);
  if (job) {
    db.run(
      `UPDATE jobParts SET done = done + ?, refused = refused + ? WHERE resource = ? AND action = ?
       AND firstEntryId = (
         SELECT firstEntryId FROM entries JOIN jobs ON jobs.scope = entries.scope AND jobs.id = jobId
         WHERE entries.id = ?
       )`,
      [outcome === 'done', outcome === 'refused', resource, action, id],
    );
  }
  if (createdId) {
    const subject = subjectOf(resource, createdId);
    db.run('UPDATE entries SET recordId = ?, subject = ? WHERE id = ?', [createdId, subject, id]);
    indexEntry(store, id);
  }
  if (copy && outcome === 'refused' && !isFault) {
    db.run('DELETE FROM copies WHERE entryId = ?', [id]);
    db.run('UPDATE entries SET copyState = NULL WHERE id = ?', [id]);
  } else if (copy) indexEntry(store, id);
  if (resource === 'college-admins' && outcome === 'done') followDecision(store, id, intent);
}

function followDecision(store: Store, id: number, { action, recordId }: Intent): void {
  const isBySuperAdmin = store.db.get('SELECT 1 FROM entries WHERE id = ? AND scope = ?', [id, SUPER_SCOPE]);
  if (!isBySuperAdmin || !recordId || (action !== 'approve' && action !== 'reject')) return;
  noteDecision(store, recordId, action === 'approve');
}

/** For a change that is the journal's own, and so is done once it is recorded. */
export function recordDone(store: Store, member: Member, intent: Intent, at = new Date()): void {
  recordResult(store, recordIntent(store, member, intent, at), intent, { outcome: 'done' });
}

export function addReason(store: Store, id: number, reason: string): void {
  store.db.run('UPDATE entries SET reason = ? WHERE id = ?', [reason, id]);
  indexEntry(store, id);
}

export function addJobReason(store: Store, scope: string, jobId: string, reason: string): void {
  const { db } = store;
  db.run('UPDATE jobs SET reason = ? WHERE scope = ? AND id = ?', [reason, scope, jobId]);
  const sql = 'SELECT id FROM entries WHERE scope = ? AND jobId = ? AND reason IS NULL ORDER BY id';
  for (const { id } of db.all<{ id: number }>(sql, [scope, jobId])) addReason(store, id, reason);
}
