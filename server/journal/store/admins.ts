import type { Gone } from '../../../src/dataProvider/journal/history.ts';
import { isWatchAccount } from '../../watch/store/accounts.ts';
import type { Store } from './Store.ts';

export interface Admin {
  id: string;
  name: string;
  email: string;
}

/** An admin, and the part of the journal that is theirs and their colleagues'. */
export interface Member {
  admin: Admin;
  scope: string;
}

export const SUPER_SCOPE = 'super';

export interface Standing extends Member {
  gone: Gone | null;
}

function selectStandings({ db }: Store, column: 'scope' | 'id', value: string): Standing[] {
  return db
    .all<Omit<Standing, 'admin'> & { admin: string }>(
      `SELECT scope, admin, gone FROM admins WHERE ${column} = ?`,
      [value],
    )
    .map((row) => ({ ...row, admin: JSON.parse(row.admin) as Admin }));
}

/** One for each campus that the journal has seen them in. */
export const standingsOf = (store: Store, adminId: string): Standing[] =>
  selectStandings(store, 'id', adminId);

/** Every admin whom the journal has seen in a scope, by name. A watch account is nobody. */
export const listStandings = (store: Store, scope: string): Standing[] =>
  selectStandings(store, 'scope', scope)
    .filter(({ admin }) => !isWatchAccount(store, admin.email))
    .sort((a, b) => a.admin.name.localeCompare(b.admin.name));

/** Those who can own a case, and be sent alerts. */
export const listAdmins = (store: Store, scope: string): Admin[] =>
  listStandings(store, scope).flatMap(({ admin, gone }) => (gone ? [] : admin));

export function saveAdmin({ db, clock }: Store, { scope, admin }: Member, gone: Gone | null = null): void {
  db.run('INSERT OR REPLACE INTO admins VALUES (?, ?, ?, ?)', [scope, admin.id, JSON.stringify(admin), gone]);
  // Open tabs then hear that these need an owner, or have theirs back.
  db.run(`UPDATE cases SET position = ? WHERE scope = ? AND state <> 'closed' AND owner ->> 'id' = ?`, [
    clock.next(),
    scope,
    admin.id,
  ]);
}

/** After a super admin's decision on their account. */
export function noteDecision(store: Store, adminId: string, isApproved: boolean): void {
  for (const standing of standingsOf(store, adminId)) {
    if (standing.gone === (isApproved ? 'rejected' : null))
      saveAdmin(store, standing, isApproved ? null : 'rejected');
  }
}

export function isAnyoneGone({ db }: Store): boolean {
  return db.get('SELECT 1 FROM admins WHERE gone IS NOT NULL LIMIT 1') !== undefined;
}
