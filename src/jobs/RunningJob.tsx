import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useSyncExternalStore, type ReactNode } from 'react';
import { useCloseWarning } from '../hooks/LeaveWarning.ts';
import { useWindowEvent } from '../hooks/useWindowEvent.ts';
import { refreshList, refreshOtherLists } from '../views/writes/cache.ts';
import { byKind } from './job.ts';
import { JobDialog } from './JobDialog.tsx';
import type { JobRun } from './JobRun.ts';
import { useJobs } from './JobsContext.ts';

const REFRESH_EVERY_MS = 5000;

/** Keeps a job going for as long as it is mounted, with its dialog or in the background. */
export function RunningJob({ run }: { run: JobRun }): ReactNode {
  const client = useQueryClient();
  const { shown, show, remove } = useJobs();
  const hasEnded = useSyncExternalStore(run.subscribe, () => run.account.phase === 'ended');
  const isShown = shown === run;

  useEffect(() => {
    void run.start();
    return () => run.stop();
  }, [run]);
  useCloseWarning(hasEnded ? undefined : 'A job is still running. Stop it and log out?');
  useWindowEvent('pagehide', () => run.stop('The job stopped, because you left the page.'));

  const refresh = useEffectEvent(() => {
    for (const [{ action, declaration }] of byKind(run.job.items.map(({ write }) => write))) {
      void refreshList(client, declaration.name);
      if (action === 'delete' && declaration.deleteImpact) void refreshOtherLists(client, declaration.name);
    }
  });
  useEffect(() => {
    if (hasEnded) refresh();
  }, [hasEnded]);
  // Behind the dialog there is nobody to read the lists.
  useEffect(() => {
    if (hasEnded || isShown) return;
    refresh();
    const timer = setInterval(refresh, REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, [hasEnded, isShown]);

  return isShown && <JobDialog run={run} onFold={() => show(undefined)} onClose={() => remove(run)} />;
}
