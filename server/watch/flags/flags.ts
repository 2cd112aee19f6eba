/** The stored flags. One is open until an admin says that it is fine, or History shows that its post was removed. */
import type { ResourceName } from '../../../src/dataProvider/endpoints.ts';
import type { Flag, FlagCopy } from '../../../src/dataProvider/journal/flags.ts';
import { text } from '../../../src/dataProvider/values.ts';
import type { Store } from '../../journal/store/Store.ts';
import { subjectOf } from '../../journal/store/subject.ts';
import { authorOf, flagIdOf, match, printOf, textsOf } from './copies.ts';
import { matchersOf } from './watchlist.ts';

export interface FlagRow {
  id: string;
  resource: ResourceName;
  recordId: string;
  isReply: number;
  version: string;
  copyPrint: string;
  copy: string | null;
  isUrgent: number;
  fate: Flag['fate'];
  flaggedAt: string;
  seenAt: string;
}

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

const ENTRIES_OF = 'FROM entries WHERE entries.scope = flags.scope AND entries.subject =';
/** A delete whose answer was lost counts once the post has gone, and so does that of its author's account. */
export const IS_OPEN = `copy IS NOT NULL
  AND NOT EXISTS (
    SELECT 1 ${ENTRIES_OF} flags.subject AND action = 'delete'
      AND (outcome = 'done' OR outcome = 'unknown' AND fate = 'gone')
  )
  AND NOT EXISTS (SELECT 1 ${ENTRIES_OF} flags.account AND action = 'delete' AND outcome = 'done' AND fate = 'gone')
  AND coalesce((
    SELECT action ${ENTRIES_OF} flags.subject AND action IN ('approve', 'reject') AND outcome = 'done'
      AND (entries.position > flags.position OR fate IS NOT NULL) ORDER BY entries.id DESC LIMIT 1
  ), copy ->> '$.post.status', '') NOT IN ('reject', 'rejected')`;

export const findFlag = ({ db }: Store, scope: string, id: string): FlagRow | undefined =>
  db.get('SELECT * FROM flags WHERE scope = ? AND id = ?', [scope, id]);

export const isOpen = ({ db }: Store, scope: string, id: string): boolean =>
  db.get(`SELECT 1 FROM flags WHERE scope = ? AND id = ? AND ${IS_OPEN}`, [scope, id]) !== undefined;

export function flagsOn({ db }: Store, scope: string, resource: string, recordIds: string[]): FlagRow[] {
  const sql = `SELECT * FROM flags WHERE scope = ? AND resource = ? AND recordId IN (SELECT value FROM json_each(?))`;
  return db.all(sql, [scope, resource, JSON.stringify(recordIds)]);
}

export const hasFlagsSince = ({ db }: Store, scope: string, position: number): boolean =>
  db.get('SELECT 1 FROM flags WHERE scope = ? AND position > ? LIMIT 1', [scope, position]) !== undefined;

/** `?2` is an account's id or email, or null for anyone. */
const OPEN_FLAGS = `FROM flags WHERE scope = ?1 AND (?2 IS NULL OR account = ?3 OR email = lower(?2)) AND ${IS_OPEN}`;
const whose = (scope: string, person: string | undefined): (string | undefined)[] => [
  scope,
  person,
  person && subjectOf('people', person),
];

export function countOpenFlags(
  { db }: Store,
  scope: string,
  person?: string,
): { total: number; urgent: number } {
  const sql = `SELECT count(*) AS total, coalesce(sum(isUrgent), 0) AS urgent ${OPEN_FLAGS}`;
  return db.get(sql, whose(scope, person)) as { total: number; urgent: number };
}

export function listOpenFlags(
  store: Store,
  scope: string,
  { person, page, limit }: { person?: string | undefined; page: number; limit: number },
): Flag[] {
  const sql = `SELECT * ${OPEN_FLAGS} ORDER BY isUrgent DESC, postedAt DESC, id LIMIT ?4 OFFSET ?5`;
  const rows = store.db.all<FlagRow>(sql, [...whose(scope, person), limit, (page - 1) * limit]);
  return rows.map((row) => toFlag(store, scope, row));
}

/** Takes a row that has its copy. */
function toFlag(store: Store, scope: string, row: FlagRow): Flag {
  const { id, resource, recordId, flaggedAt, fate, version } = row;
  const copy = JSON.parse(row.copy ?? '') as FlagCopy;
  const { texts, entries } = match(matchersOf(store, scope).posts, resource, copy);
  return {
    ...{ id, resource, recordId, copy, texts, flaggedAt, fate, version },
    author: authorOf(resource, copy),
    entries: entries.map(({ id, text, isUrgent }) => ({ id, text, isUrgent })),
    isUrgent: row.isUrgent === 1,
  };
}

export const versionOf = (resource: string, copy: FlagCopy): string => printOf(textsOf(resource, copy));

export function saveFlag(
  { db, clock }: Store,
  scope: string,
  resource: string,
  copy: FlagCopy,
  state: { isUrgent: boolean } & Partial<Pick<FlagRow, 'fate' | 'flaggedAt' | 'seenAt'>>,
): void {
  const now = new Date().toISOString();
  const { isUrgent, fate, flaggedAt = now, seenAt = now } = state;
  const author = authorOf(resource, copy);
  const columns = {
    ...{ scope, resource, isUrgent, fate, flaggedAt, seenAt },
    id: flagIdOf(resource, copy),
    recordId: copy.post.id,
    subject: subjectOf(resource, copy.post.id),
    isReply: copy.reply !== null,
    version: versionOf(resource, copy),
    copyPrint: printOf(copy),
    copy: JSON.stringify(copy),
    account: author.id ? subjectOf('people', author.id) : null,
    email: author.email.toLowerCase() || null,
    postedAt: text((copy.reply ?? copy.post).createdAt) || flaggedAt,
    position: clock.next(),
  };
  const names = Object.keys(columns);
  db.run(
    `INSERT OR REPLACE INTO flags (${names.join()}) VALUES (${names.map(() => '?').join()})`,
    Object.values(columns),
  );
}

export function setFate({ db, clock }: Store, scope: string, flag: FlagRow, fate: Flag['fate']): void {
  if (flag.fate === fate) return;
  db.run('UPDATE flags SET fate = ?, position = ? WHERE scope = ? AND id = ?', [
    fate,
    clock.next(),
    scope,
    flag.id,
  ]);
}

/** The platform still has it as it was. */
export function noteSeen(store: Store, scope: string, flag: FlagRow): void {
  setFate(store, scope, flag, null);
  if (Math.abs(Date.now() - Date.parse(flag.seenAt)) < HOUR_MS) return;
  const sql = 'UPDATE flags SET seenAt = ? WHERE scope = ? AND id = ?';
  store.db.run(sql, [new Date().toISOString(), scope, flag.id]);
}

/** Sweep afterwards, to erase it from the write-ahead log too. */
export function eraseCopy({ db, clock }: Store, scope: string, id: string): void {
  const sql =
    'UPDATE flags SET copy = NULL, account = NULL, email = NULL, position = ? WHERE scope = ? AND id = ?';
  db.run(sql, [clock.next(), scope, id]);
}

/** After an entry is added, changed or removed. A flag that no entry matches goes, with its copy. */
export function judgeAgain(store: Store, scope: string): void {
  const { db } = store;
  const { posts } = matchersOf(store, scope);
  for (const flag of db.all<FlagRow>('SELECT * FROM flags WHERE scope = ? AND copy IS NOT NULL', [scope])) {
    const { entries } = match(posts, flag.resource, JSON.parse(flag.copy ?? '') as FlagCopy);
    const isUrgent = entries.some((entry) => entry.isUrgent);
    if (entries.length === 0) db.run('DELETE FROM flags WHERE scope = ? AND id = ?', [scope, flag.id]);
    else if (isUrgent !== (flag.isUrgent === 1)) {
      db.run('UPDATE flags SET isUrgent = ? WHERE scope = ? AND id = ?', [isUrgent, scope, flag.id]);
    }
  }
}

/**
 * The days count from when the platform last had the text. What it may still have is kept for a day at least, or each
 * sweep would undo the last round. "This is fine" holds for as long as its post is there.
 */
const IS_PAST = `seenAt <= ?1 AND (fate IS NOT NULL OR copy IS NOT NULL AND seenAt <= ?2)`;
const datesOf = (until: Date): string[] => [until.toISOString(), new Date(Date.now() - DAY_MS).toISOString()];

export const hasFlagsToErase = ({ db }: Store, until: Date): boolean =>
  db.get(`SELECT 1 FROM flags WHERE ${IS_PAST} LIMIT 1`, datesOf(until)) !== undefined;

export function eraseFlags({ db }: Store, until: Date): void {
  db.run(`DELETE FROM flags WHERE ${IS_PAST}`, datesOf(until));
}
