import { useQuery } from '@tanstack/react-query';
import { useStoreContext } from 'ra-core';
import type { ReactElement } from 'react';
import { resources } from '../resources/index.ts';
import { JobNotice } from './JobNotice.tsx';
import { eraseJob, jobLock, type StoredJob } from './storedJobs.ts';
import { countLeft, titleOf, useRowJobs } from './useRowJobs.ts';

export function UnfinishedJob({
  job,
  onDiscarded,
}: {
  job: StoredJob;
  onDiscarded: () => void;
}): ReactElement | null {
  const store = useStoreContext();
  const { resume } = useRowJobs();
  const { data: isElsewhere } = useQuery({
    queryKey: ['jobLock', job.key],
    queryFn: async () =>
      'locks' in navigator &&
      ((await navigator.locks.query()).held ?? []).some(({ name }) => name === jobLock(job.key)),
    refetchInterval: 1000,
    gcTime: 0,
  });
  const declaration = resources.find(({ name }) => name === job.resource);
  if (!declaration || isElsewhere === undefined) return null;

  function discard(): void {
    eraseJob(store, job.key);
    onDiscarded();
  }

  const left = countLeft(job);
  return (
    <JobNotice isElsewhere={isElsewhere} onDiscard={discard} onResume={() => resume(declaration, job)}>
      {titleOf(declaration, job.action, left + job.done + job.skipped)}, with {left} left.
    </JobNotice>
  );
}
