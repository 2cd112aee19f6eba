import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useKeep, useKeptValue } from '../hooks/keptWork.ts';
import { deferred } from '../ui/deferred.tsx';
import type { JobRun } from './JobRun.ts';
import { JobsContext, type Jobs } from './JobsContext.ts';

const RunningJob = deferred(async () => (await import('./RunningJob.tsx')).RunningJob);

type State = Pick<Jobs, 'runs' | 'shown' | 'cutShort'>;

const without = (runs: JobRun[], { job }: JobRun): JobRun[] => runs.filter((run) => run.job.key !== job.key);

export function JobsProvider({ children }: { children: ReactNode }): ReactElement {
  const kept = useKeptValue<JobRun[]>('jobs', []);
  const [state, setState] = useState<State>({ runs: [], shown: undefined, cutShort: kept });
  useKeep('jobs', [...state.cutShort, ...state.runs.filter(({ isStored }) => !isStored)]);

  const jobs = useMemo(
    (): Jobs => ({
      ...state,
      // While a dialog is open, a second job can only come from a double click.
      add: (run) =>
        setState((now) =>
          now.shown ? now : { runs: [...now.runs, run], shown: run, cutShort: without(now.cutShort, run) },
        ),
      // A toast's button may outlive its job.
      show: (shown) => setState((now) => (shown && !now.runs.includes(shown) ? now : { ...now, shown })),
      remove: (run) =>
        setState(({ runs, shown, cutShort }) => ({
          runs: without(runs, run),
          shown: shown === run ? undefined : shown,
          cutShort: without(cutShort, run),
        })),
    }),
    [state],
  );
  return (
    <JobsContext value={jobs}>
      {children}
      {state.runs.map((run) => (
        <RunningJob key={run.job.key} run={run} />
      ))}
    </JobsContext>
  );
}
