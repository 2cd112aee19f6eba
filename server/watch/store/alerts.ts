/** Each admin's choices, what waits to be sent or told again, and what was sent. */
import type { AlertChoices, AlertKind, WatchStatus } from '../../../src/dataProvider/journal/watch.ts';
import type { Store } from '../../journal/store/Store.ts';
import type { Message, News } from '../messages.ts';
import type { DigestLine } from '../part.ts';

/** Stands where an email address would. */
export const WEBHOOK = 'webhook';

const DEFAULT_CHOICES: AlertChoices = { atOnce: true, ifUntaken: false, digest: false };
const KEEP_SENT_MS = 30 * 24 * 60 * 60 * 1000;

export function readChoices({ db }: Store, scope: string, adminId: string): AlertChoices {
  const row = db.get<{ choices: string }>(
    'SELECT choices FROM alertChoices WHERE scope = ? AND adminId = ?',
    [scope, adminId],
  );
  return row ? (JSON.parse(row.choices) as AlertChoices) : DEFAULT_CHOICES;
}

export function saveChoices(
  store: Store,
  scope: string,
  adminId: string,
  changes: Partial<AlertChoices>,
): void {
  const choices = JSON.stringify({ ...readChoices(store, scope, adminId), ...changes });
  store.db.run('INSERT OR REPLACE INTO alertChoices VALUES (?, ?, ?)', [scope, adminId, choices]);
}

export function addToOutbox(
  { db }: Store,
  account: string,
  recipient: string,
  { kind, count, urgent, lines }: News,
): void {
  db.run('INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?, ?, ?)', [
    account,
    recipient,
    kind,
    count,
    urgent,
    JSON.stringify(lines),
  ]);
}

/** All that waits for one recipient and is of one kind. */
export interface Waiting extends News {
  recipient: string;
  lastId: number;
}

/** Urgent first. Of several digests, the lines are the latest's. */
export function listOutbox({ db }: Store, account: string): Waiting[] {
  const sql = `SELECT recipient, kind, sum(count) AS count, sum(urgent) AS urgent, max(id) AS lastId, lines
    FROM outbox WHERE account = ? GROUP BY recipient, kind ORDER BY sum(urgent) > 0 DESC, lastId`;
  return db
    .all<Omit<Waiting, 'lines'> & { lines: string }>(sql, [account])
    .map((row) => ({ ...row, lines: JSON.parse(row.lines) as DigestLine[] }));
}

export function removeFromOutbox({ db }: Store, account: string, { recipient, kind, lastId }: Waiting): void {
  db.run('DELETE FROM outbox WHERE account = ? AND recipient = ? AND kind = ? AND id <= ?', [
    account,
    recipient,
    kind,
    lastId,
  ]);
}

export interface Reminder {
  kind: AlertKind;
  subject: string;
  isUrgent: boolean | number;
}

export function addReminder(
  { db }: Store,
  scope: string,
  { kind, subject, isUrgent }: Reminder,
  dueAt: number,
): void {
  db.run('INSERT OR IGNORE INTO reminders VALUES (?, ?, ?, ?, ?)', [scope, kind, subject, isUrgent, dueAt]);
}

export function takeDueReminders({ db }: Store, scope: string, now: number): Reminder[] {
  return db.all('DELETE FROM reminders WHERE scope = ? AND dueAt <= ? RETURNING kind, subject, isUrgent', [
    scope,
    now,
  ]);
}

/** In UTC, as the platform dates reports. Two kinds of day, laid over each other, would give a time of day. */
const dayOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export function noteSent({ db }: Store, scope: string, kind: AlertKind, recipient: string): void {
  const isPost = recipient === WEBHOOK;
  db.run(
    `INSERT INTO sentAlerts VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET mails = mails + excluded.mails, posts = posts + excluded.posts`,
    [scope, dayOf(Date.now()), kind, !isPost, isPost],
  );
  for (const table of ['sentAlerts', 'keptMail']) {
    db.run(`DELETE FROM ${table} WHERE scope = ? AND day <= ?`, [scope, dayOf(Date.now() - KEEP_SENT_MS)]);
  }
}

export function listSent({ db }: Store, scope: string): WatchStatus['sent'] {
  return db.all('SELECT day, kind, mails, posts FROM sentAlerts WHERE scope = ? ORDER BY day DESC, kind', [
    scope,
  ]);
}

export function keepMail({ db }: Store, scope: string, recipient: string, { subject, text }: Message): void {
  const sql = 'INSERT INTO keptMail VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1';
  db.run(sql, [scope, dayOf(Date.now()), recipient, subject, text]);
}

export function listKeptMail({ db }: Store, scope: string, recipient: string): WatchStatus['kept'] {
  const sql = `SELECT day, recipient AS "to", subject, text, times FROM keptMail
    WHERE scope = ? AND recipient = ? ORDER BY day DESC, subject DESC`;
  return db.all(sql, [scope, recipient]);
}
