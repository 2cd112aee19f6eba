import { useStoreContext } from 'ra-core';
import { useAuth } from '../hooks/useAuth.ts';
import type { Write } from '../views/writes/write.ts';
import { writerOf } from '../views/writes/writerOf.ts';
import { useWriteScope } from '../views/writes/WritesContext.ts';
import { byKind, newJobKey, type Job } from './job.ts';
import { JobRun, type JobStore } from './JobRun.ts';
import { useJobs } from './JobsContext.ts';
import { planOf, titleOf } from './jobTitle.ts';
import { canBeStored, packJob } from './packJob.ts';
import { eraseJob, saveJob } from './storedJobs.ts';

/** Runs a job, new or unfinished, under its dialog. */
export function useJobRunner(): (job: Job) => void {
  const writer = writerOf(useWriteScope());
  const auth = useAuth();
  const store = useStoreContext();
  const { add } = useJobs();

  return (job) => {
    const jobStore: JobStore = {
      // Log-out has erased the job, and a late reply must not bring it back.
      save: (rest) => auth.getSession().state !== 'loggedOut' && saveJob(store, packJob(rest)),
      erase: () => eraseJob(store, job.key),
    };
    add(new JobRun(job, writer, canBeStored(job) ? jobStore : undefined));
  };
}

/** Makes these writes as one job. Each list and action is finished before the next one begins. */
export function useJobStarter(): (writes: Write[], options?: { reason?: string }) => void {
  const run = useJobRunner();
  return (writes, { reason } = {}) =>
    run({
      key: newJobKey(),
      label: titleOf(writes),
      plan: planOf(writes),
      reason: reason?.trim() || undefined,
      items: byKind(writes).flatMap((group) => group.map((write) => ({ write }))),
    });
}
