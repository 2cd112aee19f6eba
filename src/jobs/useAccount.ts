import { useSyncExternalStore } from 'react';
import type { Account, JobRun } from './JobRun.ts';

export const useAccount = (run: JobRun): Account => useSyncExternalStore(run.subscribe, () => run.account);
