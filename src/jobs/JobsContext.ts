import { createContext, use, useSyncExternalStore } from 'react';
import type { JobRun, JobStatus } from './JobRun.ts';

export interface Jobs {
  /** From when it starts until its summary is closed. */
  runs: JobRun[];
  /** The one whose dialog is open. The others are in the background. */
  shown: JobRun | undefined;
  /** Those that were not stored when the last session expired under them. */
  cutShort: JobRun[];
  add: (run: JobRun) => void;
  show: (run: JobRun | undefined) => void;
  remove: (run: JobRun) => void;
}

export const JobsContext = createContext<Jobs | undefined>(undefined);

export function useJobs(): Jobs {
  const jobs = use(JobsContext);
  if (!jobs) throw new Error('useJobs needs a JobsProvider around it.');
  return jobs;
}

export const useJobStatus = (run: JobRun): JobStatus => useSyncExternalStore(run.subscribe, () => run.status);
