import type { Write } from '../views/writes/write.ts';

export interface JobItem {
  write: Write;
  /** It may have gone out, but no reply was seen. */
  isUnsure?: boolean | undefined;
}

export interface Counts {
  done: number;
  skipped: number;
}

export type JobPlan = { action: Exclude<Write['action'], 'own'>; resource: string; count: number }[];

/** A fixed set of writes, of any lists and actions, each to be made once. */
export interface Job {
  /** The same in every tab. */
  key: string;
  /** Its title in the language of whoever began it. Screens show `jobTitle`, which prefers the plan. */
  label: string;
  plan?: JobPlan | undefined;
  reason?: string | undefined;
  items: JobItem[];
  /** Set when the job is taken up again: what its earlier runs achieved. */
  earlier?: Counts | undefined;
}

export type Kind = Pick<Write, 'action' | 'declaration'>;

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

export const newJobKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
