import { createContext, use, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { deferred } from '../ui/deferred.tsx';
import type { Job } from './job.ts';

const JobDialog = deferred(async () => (await import('./JobDialog.tsx')).JobDialog);

interface Jobs {
  /** The job whose dialog is open. */
  current: Job | undefined;
  run: (job: Job) => void;
}

const JobsContext = createContext<Jobs>({ current: undefined, run: () => undefined });

export const useJobs = (): Jobs => use(JobsContext);

export function JobsProvider({ children }: { children: ReactNode }): ReactElement {
  const [current, setCurrent] = useState<Job>();
  // A second job is dropped, as it can only come from a double click: the first one's dialog is modal.
  const jobs = useMemo((): Jobs => ({ current, run: (job) => setCurrent((open) => open ?? job) }), [current]);
  return (
    <JobsContext value={jobs}>
      {children}
      {current && <JobDialog job={current} onClose={() => setCurrent(undefined)} />}
    </JobsContext>
  );
}
