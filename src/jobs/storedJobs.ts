import type { Store } from 'ra-core';
import type { Decision } from '../dataProvider/records.ts';
import { isObject } from '../dataProvider/values.ts';
import type { Counts } from './job.ts';

export type RowAction = Decision | 'delete';

/** An unfinished job in the admin's store. It holds ids, and nothing else about the rows. */
export interface StoredJob extends Counts {
  key: string;
  resource: string;
  action: RowAction;
  /** The ids that are left, by the status that they had when the job began ('' for rows without one). */
  left: [status: string, ids: string[]][];
  /** Those whose write went out without a reply. */
  unsure: string[];
}

const PREFIX = 'jobs.';

export const jobLock = (key: string): string => `campus-admin.${PREFIX}${key}`;

export function saveJob(store: Store, job: StoredJob): void {
  try {
    store.setItem(PREFIX + job.key, job);
  } catch (error) {
    // A full store costs the job its resuming after a reload, which is no reason to stop it.
    console.error('Could not store the job.', error);
  }
}

export const eraseJob = (store: Store, key: string): void => store.removeItem(PREFIX + key);
export const eraseJobs = (store: Store): void => store.removeItems(PREFIX);

export const storedJobs = (store: Store): StoredJob[] =>
  Object.values(store.listItems?.(PREFIX) ?? {}).filter(
    (job): job is StoredJob => isObject(job) && Array.isArray(job.left) && Array.isArray(job.unsure),
  );
