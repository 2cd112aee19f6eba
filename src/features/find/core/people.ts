import { fullName, person, type Person } from '../../../dataProvider/records.ts';
import { lowerCase, text } from '../../../dataProvider/values.ts';
import { isIdentified } from '../../../fields/people.tsx';
import { foldText } from '../../../text/foldText.ts';
import type { Target } from '../../../views/writes/write.ts';
import { newestFirst, type Entry } from './entry.ts';
import { authorFieldOf } from './listKinds.ts';

/** All that is known of one person. */
export interface Trail {
  person: Person;
  /** Absent when it is deleted, or on no list that the admin can read. */
  account: Entry | undefined;
  /** Their posts, events and replies, newest first. */
  theirs: Entry[];
  /** What carries their name and nothing else, and so may be a namesake's. */
  byNameOnly: Entry[];
}

type Identity = Pick<Person, 'id' | 'email'>;

const isOne = (one: Identity, other: Identity): boolean =>
  (one.id !== '' && one.id === other.id) ||
  (one.email !== '' &&
    one.email.length === other.email.length &&
    one.email.toLowerCase() === other.email.toLowerCase());

/** The accounts of the posts' authors, each once, and the names of the authors who have none. */
export function accountsOf(
  posts: Target[],
  accounts: readonly Entry[],
): { found: Entry[]; missing: string[] } {
  const byId = new Map(accounts.map((account) => [account.row.id, account]));
  const byEmail = new Map(accounts.map((account) => [lowerCase(account.row.email), account]));
  byEmail.delete('');
  const found = new Set<Entry>();
  const missing = new Set<string>();
  for (const { declaration, row } of posts) {
    const field = authorFieldOf(declaration);
    const author = field?.author?.(row);
    const account = author && (byId.get(author.id) ?? byEmail.get(author.email.toLowerCase()));
    if (account) found.add(account);
    else missing.add(field?.text(row) || 'an unknown author');
  }
  return { found: [...found], missing: [...missing] };
}

/** Lists differ in what they say of an author, so one post's id and another's email make the whole. */
function signatureOf(who: Identity, entries: readonly Entry[]): Person | undefined {
  const signed = entries.filter(({ author }) => author && isOne(who, author));
  if (signed.length === 0) return undefined;
  const known = (field: keyof Person): string =>
    signed.find(({ author }) => author?.[field])?.author?.[field] ?? '';
  return {
    id: known('id'),
    email: known('email'),
    firstName: known('firstName'),
    lastName: known('lastName'),
  };
}

/** `key` is an account's id or an email. Gives undefined when no account, post or reply knows it. */
export function trailOf(
  key: string,
  accounts: readonly Entry[],
  entries: readonly Entry[],
): Trail | undefined {
  const accountOf = (who: Identity): Entry | undefined =>
    accounts.find(({ row }) => isOne(who, { id: row.id, email: text(row.email) }));
  const asked = { id: key, email: key };
  const named = accountOf(asked);
  const signature = named ? undefined : signatureOf(asked, entries);
  const account = named ?? (signature && accountOf(signature));
  const who = account ? person(account.row, '') : signature;
  if (!who) return undefined;

  const names = new Set([fullName(who), who.firstName].filter(Boolean).map(foldText));
  const theirs: Entry[] = [];
  const byNameOnly: Entry[] = [];
  for (const entry of entries) {
    const { author, authorName } = entry;
    if (!author) continue;
    if (isOne(who, author) || (signature && isOne(asked, author))) theirs.push(entry);
    else if (!isIdentified(author) && names.has(foldText(authorName))) byNameOnly.push(entry);
  }
  return { person: who, account, theirs: theirs.sort(newestFirst), byNameOnly: byNameOnly.sort(newestFirst) };
}
