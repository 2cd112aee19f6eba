import { fullName, person, type Person } from '../../../dataProvider/records.ts';
import { lowerCase, text } from '../../../dataProvider/values.ts';
import { isIdentified } from '../../../fields/people.tsx';
import { foldText } from '../../../ui/foldText.ts';
import type { Target } from '../../../views/writes/write.ts';
import { newestFirst, type Entry } from './entry.ts';
import { authorFieldOf } from './lists.ts';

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
  (one.email !== '' && one.email.toLowerCase() === other.email.toLowerCase());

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

/** `key` is an account's id or an email, and `everything` all posts and replies. Gives undefined when nothing that was read knows it. */
export function trailOf(
  key: string,
  accounts: readonly Entry[],
  everything: readonly Entry[],
): Trail | undefined {
  const asked = { id: key, email: key };
  const signatures = everything.flatMap(({ author }) => (author && isOne(asked, author) ? author : []));
  // Lists differ in what they say of an author, so one post's id and another's email make the whole.
  const known = (field: keyof Person): string => signatures.find((who) => who[field])?.[field] ?? '';
  const signed = {
    id: known('id'),
    email: known('email'),
    firstName: known('firstName'),
    lastName: known('lastName'),
  };

  const accountOf = (who: Identity): Entry | undefined =>
    accounts.find(({ row }) => isOne(who, { id: row.id, email: text(row.email) }));
  const account = accountOf(asked) ?? accountOf(signed);
  if (!account && signatures.length === 0) return undefined;

  const who = account ? person(account.row, '') : signed;
  const names = new Set([fullName(who), who.firstName].filter(Boolean).map(foldText));
  const isTheirs = ({ author }: Entry): boolean => !!author && (isOne(who, author) || isOne(asked, author));
  const hasOnlyTheirName = ({ author, authorName }: Entry): boolean =>
    !!author && !isIdentified(author) && names.has(foldText(authorName));
  return {
    person: who,
    account,
    theirs: everything.filter(isTheirs).sort(newestFirst),
    byNameOnly: everything.filter(hasOnlyTheirName).sort(newestFirst),
  };
}
