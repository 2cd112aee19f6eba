import { useStoreContext } from 'ra-core';
import { useReducer, type ReactNode } from 'react';
import { useWindowEvent } from '../hooks/useWindowEvent.ts';
import { deferred } from '../ui/deferred.tsx';
import { useJobs } from './JobsContext.ts';
import { storedJobs } from './storedJobs.ts';

const BackgroundJob = deferred(async () => (await import('./BackgroundJob.tsx')).BackgroundJob);
const UnfinishedJobs = deferred(async () => (await import('./UnfinishedJobs.tsx')).UnfinishedJobs);

/** The jobs that are not in a dialog: those in the background, and those that were left unfinished. */
export function JobNotices(): ReactNode {
  const store = useStoreContext();
  const { runs, shown, cutShort } = useJobs();
  const [, readAgain] = useReducer((reads: number) => reads + 1, 0);
  useWindowEvent('storage', readAgain);
  const stored = storedJobs(store).filter(({ key }) => !runs.some(({ job }) => job.key === key));
  return (
    <>
      {runs.map((run) => run !== shown && <BackgroundJob key={run.job.key} run={run} />)}
      {!shown && stored.length + cutShort.length > 0 && (
        <UnfinishedJobs stored={stored} onDiscarded={readAgain} />
      )}
    </>
  );
}
