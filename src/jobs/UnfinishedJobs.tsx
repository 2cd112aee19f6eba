import { useQuery } from '@tanstack/react-query';
import { useStoreContext } from 'ra-core';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { Notice, NoticeButton } from '../ui/Notice.tsx';
import { useJobs } from './JobsContext.ts';
import { jobTitle } from './jobTitle.ts';
import { unpackJob } from './packJob.ts';
import { eraseJob, jobLock, type StoredJob } from './storedJobs.ts';
import { useJobRunner } from './useJobStarter.ts';

export function UnfinishedJobs({
  stored,
  onDiscarded,
}: {
  stored: StoredJob[];
  onDiscarded: () => void;
}): ReactElement {
  const translate = useTranslate();
  const store = useStoreContext();
  const { cutShort, remove } = useJobs();
  const resume = useJobRunner();
  const { data: heldLocks } = useQuery({
    queryKey: ['jobLocks'],
    queryFn: async () => ('locks' in navigator ? ((await navigator.locks.query()).held ?? []) : []),
    refetchInterval: 1000,
    gcTime: 0,
  });

  function discard(key: string): void {
    eraseJob(store, key);
    onDiscarded();
  }

  return (
    <>
      {heldLocks &&
        stored
          .flatMap((job) => unpackJob(job) ?? [])
          .map((job) => (
            <JobNotice
              key={job.key}
              isElsewhere={heldLocks.some(({ name }) => name === jobLock(job.key))}
              onDiscard={() => discard(job.key)}
              onResume={() => resume(job)}
            >
              {translate('jobs.withLeft', { title: jobTitle(job), count: job.items.length })}
            </JobNotice>
          ))}
      {cutShort
        .filter(({ status }) => status.notTried > 0)
        .map((run) => (
          <JobNotice key={run.job.key} onDiscard={() => remove(run)} onResume={() => resume(run.rest())}>
            {translate('jobs.cutShort', { title: jobTitle(run.job) })}
          </JobNotice>
        ))}
    </>
  );
}

interface JobNoticeProps {
  /** Another tab is running the job, so nothing can be done with it here. */
  isElsewhere?: boolean;
  onDiscard: () => void;
  onResume: () => void;
  children: string;
}

function JobNotice({ isElsewhere, onDiscard, onResume, children }: JobNoticeProps): ReactElement {
  const translate = useTranslate();
  const actions = (
    <>
      <NoticeButton onClick={onDiscard}>{translate('jobs.discard')}</NoticeButton>
      <NoticeButton onClick={onResume}>{translate('jobs.resume')}</NoticeButton>
    </>
  );
  return (
    <Notice
      tone="blue"
      role={isElsewhere ? 'none' : 'status'}
      actions={!isElsewhere && actions}
      sx={{ mb: 2 }}
    >
      <strong>{translate(isElsewhere ? 'jobs.elsewhere' : 'jobs.unfinished')}</strong> {children}
    </Notice>
  );
}
