import type { Blindness, WatchState } from '../../../src/dataProvider/journal/watch.ts';
import type { Store } from '../../journal/store/Store.ts';

export interface AccountState {
  email: string;
  scope: string;
  /** Null until it has signed in. */
  adminId: string | null;
  campus: string | null;
  lastReadAt: string | null;
  blindness: Blindness | null;
  roundsToWholeRead: number;
  digestDay: string | null;
}

/** Remembers these accounts, and no others. */
export function keepAccounts({ db }: Store, emails: string[]): void {
  db.run('DELETE FROM watchAccounts WHERE email NOT IN (SELECT value FROM json_each(?))', [
    JSON.stringify(emails),
  ]);
  db.run('DELETE FROM reminders WHERE scope NOT IN (SELECT scope FROM watchAccounts)');
  for (const email of emails) {
    db.run('INSERT OR IGNORE INTO watchAccounts (email, scope) VALUES (?, ?)', [email, `account:${email}`]);
  }
}

export const listAccounts = ({ db }: Store): AccountState[] => db.all('SELECT * FROM watchAccounts');

export const readAccount = ({ db }: Store, email: string): AccountState =>
  db.get('SELECT * FROM watchAccounts WHERE email = ?', [email]) as AccountState;

export const accountOf = ({ db }: Store, scope: string): AccountState | undefined =>
  db.get('SELECT * FROM watchAccounts WHERE scope = ?', [scope]);

export function updateAccount({ db }: Store, email: string, changes: Partial<AccountState>): void {
  const columns = Object.keys(changes).map((column) => `${column} = ?`);
  db.run(`UPDATE watchAccounts SET ${columns.join(', ')} WHERE email = ?`, [
    ...Object.values(changes),
    email,
  ]);
}

export function isWatchAccount({ db }: Store, email: string): boolean {
  return db.get('SELECT 1 FROM watchAccounts WHERE email = ?', [email.toLowerCase()]) !== undefined;
}

export function watchStateOf(store: Store, scope: string): WatchState {
  const account = accountOf(store, scope);
  if (!account) return 'off';
  return account.blindness ? 'blind' : 'on';
}
