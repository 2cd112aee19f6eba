import { useStoreContext } from 'ra-core';
import { useReducer, type ReactNode } from 'react';
import { useWindowEvent } from '../hooks/useWindowEvent.ts';
import { deferred } from '../ui/deferred.tsx';
import { useJobs } from './JobsProvider.tsx';
import { storedJobs } from './storedJobs.ts';

const UnfinishedJob = deferred(async () => (await import('./UnfinishedJob.tsx')).UnfinishedJob);

export function UnfinishedJobs(): ReactNode {
  const store = useStoreContext();
  const { current } = useJobs();
  const [, readAgain] = useReducer((reads: number) => reads + 1, 0);
  useWindowEvent('storage', readAgain);
  if (current) return null;
  return storedJobs(store).map((job) => <UnfinishedJob key={job.key} job={job} onDiscarded={readAgain} />);
}
