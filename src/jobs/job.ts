import type { ResourceName } from '../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../dataProvider/index.ts';

export interface JobItem {
  id: string;
  name: string;
  /** Its write went out, but no reply was seen. */
  isUnsure?: boolean | undefined;
}

/** What a look at the server says of an item that was left over. */
export type Finding =
  | { is: 'stillToDo'; name: string }
  /** It is as the job wants it, by this job's doing or someone else's. */
  | { is: 'asWanted' }
  | { is: 'changedByOthers' };

export interface Counts {
  done: number;
  skipped: number;
}

/** One kind of write, to be made once for each of a fixed set of items. */
export interface Job {
  /** The same in every tab. */
  key: string;
  title: string;
  resource: ResourceName;
  items: JobItem[];
  /** Set when the job is taken up again: what its earlier runs achieved. */
  earlier?: Counts | undefined;
  write: (item: JobItem) => Promise<unknown>;
  /** Comes before any item is tried a second time, or after a break. */
  recheck: (items: JobItem[], signal: AbortSignal) => Promise<(item: JobItem) => Finding>;
  /** Reads the first success back, and says whether it took effect. */
  verify?: ((item: JobItem, signal: AbortSignal) => Promise<boolean>) | undefined;
  /** Absent for a job that cannot be resumed after a reload. */
  store?: { save: (left: JobItem[], counts: Counts) => void; erase: () => void } | undefined;
  /** For a job without a store: makes it anew, to go on after an expired session. */
  renew?: ((api: CampusDataProvider) => Job) | undefined;
}

export const newJobKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
