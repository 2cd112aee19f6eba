import {
  dayAhead,
  rosterKey,
  type KeptRoster,
  type RosterTab,
} from '../../../src/dataProvider/journal/rosters.ts';
import type { Json } from '../../../src/dataProvider/values.ts';
import type { Member } from '../../journal/store/admins.ts';
import type { Action } from '../../journal/store/entries.ts';
import { recordDone } from '../../journal/store/recording.ts';
import type { Store } from '../../journal/store/Store.ts';

export interface RosterState {
  scope: string;
  list: string;
  version: number;
  fileName: string;
  tabs: string;
  keptAt: string;
  keptBy: string;
  endsOn: string;
  automaticBy: string | null;
  hasStopped: number;
  nextPage: number | null;
  isDueAgain: number;
  failures: number;
}

export type RosterName = Pick<RosterState, 'scope' | 'list'>;

export interface NewRoster {
  list: string;
  fileName: string;
  emails: string[];
  tabs: RosterTab[];
  endsOn: string;
}

const ONE = 'scope = ? AND list = ?';

export const listRosters = ({ db }: Store, scope: string): RosterState[] =>
  db.all('SELECT * FROM rosters WHERE scope = ? ORDER BY list DESC', [scope]);

export const findRoster = ({ db }: Store, { scope, list }: RosterName): RosterState | undefined =>
  db.get(`SELECT * FROM rosters WHERE ${ONE}`, [scope, list]);

export const hasEnded = ({ endsOn }: RosterState): boolean => endsOn < dayAhead(0);

export const isAutomatic = (roster: RosterState | undefined): roster is RosterState =>
  roster !== undefined && roster.automaticBy !== null && !hasEnded(roster);

export function emailsOf({ db }: Store, roster: RosterState): string[] {
  if (hasEnded(roster)) return [];
  const sql = `SELECT json_group_array(email) AS emails FROM rosterEmails WHERE ${ONE}`;
  return JSON.parse(db.get<{ emails: string }>(sql, [roster.scope, roster.list])?.emails ?? '[]') as string[];
}

export function isOnRoster({ db }: Store, { scope, list }: RosterName, email: string): boolean {
  const sql = `SELECT 1 FROM rosterEmails WHERE ${ONE} AND email = ?`;
  return db.get(sql, [scope, list, rosterKey(email)]) !== undefined;
}

export function describeRoster({ db }: Store, roster: RosterState): KeptRoster {
  const { scope, list, version, fileName, keptAt, keptBy, endsOn } = roster;
  const sql = `SELECT count(*) AS count FROM rosterEmails WHERE ${ONE}`;
  return {
    ...{ id: list, version, fileName, keptAt, keptBy, endsOn },
    count: hasEnded(roster) ? 0 : (db.get<{ count: number }>(sql, [scope, list])?.count ?? 0),
    tabs: JSON.parse(roster.tabs) as RosterTab[],
    hasEnded: hasEnded(roster),
    automaticBy: isAutomatic(roster) ? roster.automaticBy : null,
    hasStopped: roster.hasStopped === 1,
  };
}

export function updateRoster(
  { db }: Store,
  { scope, list }: RosterName,
  changes: Partial<RosterState>,
): void {
  const columns = Object.keys(changes).map((column) => `${column} = ?`);
  db.run(`UPDATE rosters SET ${columns.join(', ')} WHERE ${ONE}`, [...Object.values(changes), scope, list]);
}

/** What History says of a roster. It has no email, so that erasing the roster erases them all. */
function factsOf(store: Store, roster: RosterState | undefined): Json | undefined {
  if (!roster) return undefined;
  const { fileName, count, endsOn, automaticBy } = describeRoster(store, roster);
  return { fileName, emails: count, endsOn, automatic: automaticBy !== null };
}

/** Makes an admin's change, with its entry in History. */
export function changeRoster(store: Store, member: Member, list: string, change: () => void): void {
  const name = { scope: member.scope, list };
  const before = factsOf(store, findRoster(store, name));
  change();
  const after = factsOf(store, findRoster(store, name));
  const action: Action = !before ? 'create' : after ? 'update' : 'delete';
  const fileName = (after ?? before)?.fileName as string;
  recordDone(store, member, { action, resource: 'rosters', recordId: list, name: fileName, before, after });
}

export function removeRoster({ db }: Store, { scope, list }: RosterName): void {
  for (const table of ['rosters', 'rosterEmails']) db.run(`DELETE FROM ${table} WHERE ${ONE}`, [scope, list]);
}

/** A new version takes the place of the last, and goes on approving if that did. */
export function keepRoster(store: Store, member: Member, roster: NewRoster): void {
  const { scope, admin } = member;
  const { list, fileName, emails, tabs, endsOn } = roster;
  const last = findRoster(store, { scope, list });
  changeRoster(store, member, list, () => {
    removeRoster(store, { scope, list });
    store.db.run('INSERT INTO rosters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, 0, 0)', [
      ...[scope, list, store.clock.next(), fileName, JSON.stringify(tabs)],
      ...[new Date().toISOString(), admin.name, endsOn],
      isAutomatic(last) ? last.automaticBy : null,
      last?.hasStopped ?? 0,
    ]);
    store.db.run('INSERT OR IGNORE INTO rosterEmails SELECT ?, ?, value FROM json_each(?)', [
      scope,
      list,
      JSON.stringify(emails.map(rosterKey)),
    ]);
  });
}

export function eraseEndedRosters({ db }: Store): void {
  const ended = 'SELECT scope, list FROM rosters WHERE endsOn < ?';
  db.run(`DELETE FROM rosterEmails WHERE (scope, list) IN (${ended})`, [dayAhead(0)]);
}
