import { createContext, use, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useKeptState } from '../hooks/keptWork.ts';
import { deferred } from '../ui/deferred.tsx';
import type { Job } from './job.ts';

const JobDialog = deferred(async () => (await import('./JobDialog.tsx')).JobDialog);

interface Jobs {
  /** The job whose dialog is open. */
  current: Job | undefined;
  run: (job: Job) => void;
  /** An unstored job with items left. It is offered again if the session expires under its dialog. */
  unstored: Job | undefined;
  setUnstored: (job: Job | undefined) => void;
}

const JobsContext = createContext<Jobs | undefined>(undefined);

export function useJobs(): Jobs {
  const jobs = use(JobsContext);
  if (!jobs) throw new Error('useJobs needs a JobsProvider around it.');
  return jobs;
}

export function JobsProvider({ children }: { children: ReactNode }): ReactElement {
  const [current, setCurrent] = useState<Job>();
  const [unstored, setUnstored] = useKeptState<Job | undefined>('unstoredJob', undefined);
  // A second job is dropped, as it can only come from a double click: the first one's dialog is modal.
  const jobs = useMemo(
    (): Jobs => ({ current, run: (job) => setCurrent((open) => open ?? job), unstored, setUnstored }),
    [current, unstored, setUnstored],
  );
  return (
    <JobsContext value={jobs}>
      {children}
      {current && <JobDialog job={current} onClose={() => setCurrent(undefined)} />}
    </JobsContext>
  );
}
