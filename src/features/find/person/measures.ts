import { isPost, type Entry } from '../core/entry.ts';
import type { Profile } from '../core/people.ts';

export type AccountMeasure = 'rejected' | 'delete';

/** What can be done about a person. */
export interface Measures {
  posts: Entry[];
  events: Entry[];
  replies: Entry[];
  account: Entry | undefined;
  /** The milder one first. */
  accountMeasures: AccountMeasure[];
}

export const isEvent = ({ declaration, reply }: Entry): boolean => !reply && declaration.can.approve;

/** `ticked` are rows with only the name, which the admin has chosen by hand. */
export function measuresFor({ theirs, account }: Profile, ticked: Entry[]): Measures {
  const entries = [...theirs, ...ticked];
  const accountMeasures: AccountMeasure[] = [];
  if (account?.declaration.can.approve && account.row.status !== 'rejected') accountMeasures.push('rejected');
  if (account?.declaration.can.delete) accountMeasures.push('delete');
  return {
    posts: entries.filter(isPost),
    events: entries.filter((entry) => isEvent(entry) && entry.row.status !== 'rejected'),
    replies: theirs.filter(({ reply }) => reply),
    account,
    accountMeasures,
  };
}
