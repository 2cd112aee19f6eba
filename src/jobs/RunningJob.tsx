import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { useCloseWarning } from '../hooks/LeaveWarning.ts';
import { useToast } from '../hooks/useToast.ts';
import { useWindowEvent } from '../hooks/useWindowEvent.ts';
import { useTranslate } from '../i18n/index.ts';
import { refreshAffected, refreshList, refreshPages } from '../views/writes/cache.ts';
import { jobTitle } from './jobTitle.ts';
import { hasTrouble } from './statusWords.ts';
import { byKind } from './job.ts';
import { JobDialog } from './JobDialog.tsx';
import type { JobRun } from './JobRun.ts';
import { useJobs } from './JobsContext.ts';

const REFRESH_EVERY_MS = 5000;

/** Keeps a job going for as long as it is mounted, with its dialog or in the background. */
export function RunningJob({ run }: { run: JobRun }): ReactNode {
  const translate = useTranslate();
  const client = useQueryClient();
  const toast = useToast();
  const { shown, show, remove } = useJobs();
  const hasEnded = useSyncExternalStore(run.subscribe, () => run.status.phase === 'ended');
  const isTroubled = useSyncExternalStore(run.subscribe, () => hasTrouble(run.status));
  const isShown = shown === run;

  useEffect(() => {
    void run.start();
    return () => run.stop();
  }, [run]);
  useCloseWarning(hasEnded ? undefined : translate('jobs.logOut'));
  useWindowEvent('pagehide', () => run.stop(translate('jobs.stopped.left')));

  const kinds = useMemo(() => byKind(run.job.items.map(({ write }) => write)).map(([first]) => first), [run]);
  useEffect(() => {
    if (!hasEnded) return;
    for (const write of kinds) {
      void refreshList(client, write.declaration.name);
      refreshAffected(client, write);
    }
  }, [client, hasEnded, kinds]);
  // Behind the dialog there is nobody to read the lists.
  useEffect(() => {
    if (hasEnded || isShown) return;
    const refresh = (): void => kinds.forEach(({ declaration }) => refreshPages(client, declaration.name));
    refresh();
    const timer = setInterval(refresh, REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, [client, hasEnded, isShown, kinds]);

  // Its bar may be scrolled out of view, or under a drawer.
  const alertIfFolded = useEffectEvent(() => {
    if (!isShown)
      toast.error(translate('jobs.trouble', { title: jobTitle(run.job) }), {
        label: translate('jobs.show'),
        onClick: () => show(run),
      });
  });
  useEffect(() => {
    if (isTroubled) alertIfFolded();
  }, [isTroubled, hasEnded]);

  return isShown && <JobDialog run={run} onFold={() => show(undefined)} onClose={() => remove(run)} />;
}
