import { grouped } from '../i18n/index.ts';
import { counted } from '../ui/words.ts';
import { VERBS, type Write } from '../views/writes/write.ts';

export interface JobItem {
  write: Write;
  /** It may have gone out, but no reply was seen. */
  isUnsure?: boolean | undefined;
}

export interface Counts {
  done: number;
  skipped: number;
}

/** A fixed set of writes, of any lists and actions, each to be made once. */
export interface Job {
  /** The same in every tab. */
  key: string;
  title: string;
  reason?: string | undefined;
  items: JobItem[];
  /** Set when the job is taken up again: what its earlier runs achieved. */
  earlier?: Counts | undefined;
}

type Kind = Pick<Write, 'action' | 'declaration'>;

export const isSameKind = (one: Kind, other: Kind): boolean =>
  one.action === other.action && one.declaration === other.declaration;

/** By list and action, in the order in which each first comes. */
export function byKind<Item extends Kind>(writes: Item[]): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = [];
  for (const write of writes) {
    const group = groups.find(([first]) => isSameKind(first, write));
    if (group) group.push(write);
    else groups.push([write]);
  }
  return groups;
}

/** "Approve 3 students", or "Delete 10 posts and reject 3 accounts". */
export function titleOf(writes: Kind[]): string {
  const phrases = [...new Set(writes.map(({ action }) => action))].map((action, index) => {
    const verb = index === 0 ? VERBS[action] : VERBS[action].toLowerCase();
    return `${verb} ${countOf(writes.filter((write) => write.action === action))}`;
  });
  return new Intl.ListFormat('en-GB').format(phrases);
}

/** "3 students". Rows of several lists go by what they have in common. */
export function countOf(targets: Pick<Write, 'declaration'>[]): string {
  const lists = [...new Set(targets.map(({ declaration }) => declaration))];
  const [first] = lists;
  if (first && lists.length === 1) return counted(targets.length, first.noun);
  const count = grouped(targets.length);
  if (lists.every(({ isPerson }) => isPerson)) return `${count} accounts`;
  return lists.every(({ can }) => !can.approve && !can.edit) ? `${count} posts` : `${count} records`;
}

export const newJobKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
