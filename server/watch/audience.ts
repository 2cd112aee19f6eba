/** Whom a watch account's alerts are for. */
import type { AlertChoices, AlertKind } from '../../src/dataProvider/journal/watch.ts';
import { listAdmins, SUPER_SCOPE, type Admin } from '../journal/store/admins.ts';
import type { Store } from '../journal/store/Store.ts';
import { accountOf, type AccountState } from './store/accounts.ts';
import { readChoices } from './store/alerts.ts';

/** A kind that is not here goes to every admin. */
const CHOSEN_BY: Partial<Record<AlertKind, keyof AlertChoices>> = {
  reports: 'atOnce',
  flags: 'atOnce',
  untakenReports: 'ifUntaken',
  untakenFlags: 'ifUntaken',
  digest: 'digest',
};

export const isForWebhook = (kind: AlertKind): boolean => (CHOSEN_BY[kind] ?? 'atOnce') === 'atOnce';

export const isMailable = (email: string): boolean => /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(email);

export const domainOf = (email: string): string => email.replace(/.*@/, '').toLowerCase();

/** An account that has never signed in has no known campus. Its alert is for the unwatched admins of its domain. */
export function adminsOf(store: Store, { scope, email, adminId }: AccountState): Admin[] {
  const admins =
    adminId === null
      ? unwatchedScopes(store)
          .flatMap((other) => listAdmins(store, other))
          .filter((admin) => domainOf(admin.email) === domainOf(email))
      : listAdmins(store, scope);
  return admins.filter((admin) => isMailable(admin.email));
}

function unwatchedScopes(store: Store): string[] {
  const scopes = store.db
    .values(`SELECT DISTINCT scope FROM admins WHERE scope <> ?`, [SUPER_SCOPE])
    .flat() as string[];
  return scopes.filter((scope) => !accountOf(store, scope));
}

export function addressesFor(store: Store, account: AccountState, kind: AlertKind): string[] {
  const choice = CHOSEN_BY[kind];
  const admins = adminsOf(store, account).filter(
    ({ id }) => !choice || readChoices(store, account.scope, id)[choice],
  );
  return [...new Set(admins.map(({ email }) => email))];
}
