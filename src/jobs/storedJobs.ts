import type { Store } from 'ra-core';
import { isObject } from '../dataProvider/values.ts';
import type { RowAction } from '../views/writes/write.ts';
import type { Counts, JobPlan } from './job.ts';

/** What is left of one action on one list. */
export interface StoredPart {
  resource: string;
  action: RowAction;
  /** The ids, by the status that they had when the job began ('' for rows without one). */
  left: [status: string, ids: string[]][];
  /** Those whose write may have gone out without a reply. */
  unsure: string[];
  /** The journal's position when the oldest of them was read. */
  seen?: number | undefined;
}

/** An unfinished job in the admin's store. It holds ids, and nothing else about the rows. */
export interface StoredJob extends Counts {
  key: string;
  /** Older stores hold jobs with no plan, and some with no title either. */
  title?: string;
  plan?: JobPlan | undefined;
  reason?: string | undefined;
  parts: StoredPart[];
}

const PREFIX = 'jobs.';

export const jobLock = (key: string): string => `campus-admin.${PREFIX}${key}`;

export const saveJob = (store: Store, job: StoredJob): void => store.setItem(PREFIX + job.key, job);
export const eraseJob = (store: Store, key: string): void => store.removeItem(PREFIX + key);
export const eraseJobs = (store: Store): void => store.removeItems(PREFIX);

const isPart = (part: unknown): boolean =>
  isObject(part) && Array.isArray(part.left) && Array.isArray(part.unsure);

export const storedJobs = (store: Store): StoredJob[] =>
  Object.values(store.listItems?.(PREFIX) ?? {})
    .filter(isObject)
    // Release 1.0 stored a job as its one part.
    .map((job) => ({ parts: [job], ...job }))
    .filter(({ parts }) => Array.isArray(parts) && parts.every(isPart)) as unknown as StoredJob[];
