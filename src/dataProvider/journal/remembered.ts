/** What the journal remembers of accounts and posts that were removed. */
import type { Http } from '../http.ts';
import { fullName, type Row } from '../records.ts';
import { object, text, type Json } from '../values.ts';
import { asWholeList, rowsOf, withQuery, type Calls } from './call.ts';
import { rosterKey } from './rosters.ts';

/** An account that was rejected or deleted, and not approved since. Its `id` is that of the entry in History. */
export interface RemovedAccount {
  id: string;
  accountId: string;
  action: 'reject' | 'delete';
  /** False where the platform's answer was lost. */
  isCertain: boolean;
  at: string;
  /** These three may be empty. */
  name: string;
  email: string;
  reason: string;
}

/** Its `id` is that of the entry in History, which has the copy. */
export interface DeletedPost {
  id: string;
  resource: string;
  name: string;
  at: string;
}

export interface Recognition {
  /** Someone with this email, or this very account. Only an admin who has seen that may approve it. */
  same?: RemovedAccount | undefined;
  /** Someone else with this name, which is only a hint. */
  namesake?: RemovedAccount | undefined;
}

const mailboxOf = (email: string): string => rosterKey(email).replace(/\+[^@]*@/, '@');
const nameKey = (name: string): string => name.trim().normalize().toLowerCase().replace(/\s+/g, ' ');

/** Takes the accounts oldest first, and finds the latest. */
export function recogniser(removed: RemovedAccount[]): (signUp: Row) => Recognition {
  const by = (keyOf: (account: RemovedAccount) => string): Map<string, RemovedAccount> =>
    new Map(removed.filter(keyOf).map((account) => [keyOf(account), account]));
  const byId = by(({ accountId }) => accountId);
  const byMailbox = by(({ email }) => mailboxOf(email));
  const byName = by(({ name }) => nameKey(name));
  return ({ id, email, firstName, lastName }) => {
    const same = byMailbox.get(mailboxOf(text(email))) ?? byId.get(id);
    const name = fullName({ firstName: text(firstName), lastName: text(lastName) });
    return same ? { same } : { namesake: byName.get(nameKey(name)) };
  };
}

/** The list is whole, and oldest first. */
export const removedAccounts = (http: Http): Calls => ({
  getList: async ({ signal }) =>
    asWholeList(
      rowsOf(
        await http.read('/removed-accounts', { signal }),
        (sent) => object(sent) as Json & RemovedAccount,
      ),
    ),
});

/** The list is whole, and newest first. It needs the filter `lead`: a number, link or the like, as it was written. */
export const deletedPosts = (http: Http): Calls => ({
  getList: async ({ filter, signal }) =>
    asWholeList(
      rowsOf(
        await http.read(withQuery('/deleted-posts', { lead: filter?.lead }), { signal }),
        (sent) => object(sent) as Json & DeletedPost,
      ),
    ),
});
