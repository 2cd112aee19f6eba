import { useStoreContext } from 'ra-core';
import { useReducer, type ReactNode } from 'react';
import { useApi } from '../hooks/useApi.ts';
import { useWindowEvent } from '../hooks/useWindowEvent.ts';
import { deferred } from '../ui/deferred.tsx';
import type { Job } from './job.ts';
import { JobNotice } from './JobNotice.tsx';
import { useJobs } from './JobsProvider.tsx';
import { storedJobs } from './storedJobs.ts';

const UnfinishedJob = deferred(async () => (await import('./UnfinishedJob.tsx')).UnfinishedJob);

export function UnfinishedJobs(): ReactNode {
  const store = useStoreContext();
  const { current, unstored } = useJobs();
  const [, readAgain] = useReducer((reads: number) => reads + 1, 0);
  useWindowEvent('storage', readAgain);
  if (current) return null;
  return (
    <>
      {storedJobs(store).map((job) => (
        <UnfinishedJob key={job.key} job={job} onDiscarded={readAgain} />
      ))}
      {unstored && <UnstoredJob job={unstored} />}
    </>
  );
}

function UnstoredJob({ job }: { job: Job }): ReactNode {
  const api = useApi();
  const { run, setUnstored } = useJobs();
  return (
    <JobNotice onDiscard={() => setUnstored(undefined)} onResume={() => job.renew && run(job.renew(api))}>
      {job.title}, cut short when your session expired.
    </JobNotice>
  );
}
