import { useQuery } from '@tanstack/react-query';
import { useStoreContext } from 'ra-core';
import type { ReactElement } from 'react';
import { grouped } from '../i18n/index.ts';
import { JobNotice } from './JobNotice.tsx';
import { useJobs } from './JobsContext.ts';
import { unpackJob } from './packJob.ts';
import { eraseJob, jobLock, type StoredJob } from './storedJobs.ts';
import { useJobRunner } from './useJobStarter.ts';

export function UnfinishedJobs({
  stored,
  onDiscarded,
}: {
  stored: StoredJob[];
  onDiscarded: () => void;
}): ReactElement {
  const store = useStoreContext();
  const { cutShort, remove } = useJobs();
  const resume = useJobRunner();
  const { data: heldLocks } = useQuery({
    queryKey: ['jobLocks'],
    queryFn: async () => ('locks' in navigator ? ((await navigator.locks.query()).held ?? []) : []),
    refetchInterval: 1000,
    gcTime: 0,
  });

  function discard(key: string): void {
    eraseJob(store, key);
    onDiscarded();
  }

  return (
    <>
      {heldLocks &&
        stored
          .flatMap((job) => unpackJob(job) ?? [])
          .map((job) => (
            <JobNotice
              key={job.key}
              isElsewhere={heldLocks.some(({ name }) => name === jobLock(job.key))}
              onDiscard={() => discard(job.key)}
              onResume={() => resume(job)}
            >
              {job.title}, with {grouped(job.items.length)} left.
            </JobNotice>
          ))}
      {cutShort
        .filter(({ account }) => account.notTried > 0)
        .map((run) => (
          <JobNotice key={run.job.key} onDiscard={() => remove(run)} onResume={() => resume(run.rest())}>
            {run.job.title}, cut short when your session expired.
          </JobNotice>
        ))}
    </>
  );
}
