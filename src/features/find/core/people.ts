import type { EntryWithCopy } from '../../../dataProvider/journal/copies.ts';
import { fullName, person, type Person, type Row } from '../../../dataProvider/records.ts';
import { lowerCase, text } from '../../../dataProvider/values.ts';
import { isIdentified } from '../../../fields/people.tsx';
import { foldText } from '../../../text/foldText.ts';
import { newestFirst, titleOf, type Entry } from './entry.ts';

/** All that is known of one person. */
export interface Profile {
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

export type KeptReply = NonNullable<EntryWithCopy['replies']>[number];

/** A platform that deletes an account may leave its replies up with no author. Only what was kept says whose they are. */
export const toKeptReply = (entry: Entry): KeptReply => ({
  resource: entry.declaration.name,
  threadId: entry.row.id,
  thread: titleOf(entry),
  replyText: entry.reply?.replyText ?? '',
  createdAt: entry.reply?.createdAt ?? null,
});

export function repliesBy(account: Row, threads: readonly Entry[]): Entry[] {
  const who = person(account, '');
  return threads.flatMap(({ replies }) => replies.filter(({ author }) => author && isOne(who, author)));
}

interface Authors {
  /** Each account once, with the first of the entries that its owner wrote. */
  found: { account: Entry; wrote: Entry }[];
  /** The names of those who have no account. An unknown one is ''. */
  missing: string[];
}

/** Who wrote the entries. A reply's author is its own, and never its thread's. */
export function authorsOf(entries: readonly Entry[], accounts: readonly Entry[]): Authors {
  const byId = new Map(accounts.map((account) => [account.row.id, account]));
  const byEmail = new Map(accounts.map((account) => [lowerCase(account.row.email), account]));
  byEmail.delete('');
  const found = new Map<Entry, Entry>();
  const missing = new Set<string>();
  for (const entry of entries) {
    const { author, authorName } = entry;
    const account = author && (byId.get(author.id) ?? byEmail.get(author.email.toLowerCase()));
    if (!account) missing.add(authorName);
    else if (!found.has(account)) found.set(account, entry);
  }
  return { found: Array.from(found, ([account, wrote]) => ({ account, wrote })), missing: [...missing] };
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
export function profileOf(
  key: string,
  accounts: readonly Entry[],
  entries: readonly Entry[],
): Profile | undefined {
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
