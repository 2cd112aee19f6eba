import { Button, LinearProgress, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { LeaveWarning } from '../hooks/LeaveWarning.ts';
import { useWindowEvent } from '../hooks/useWindowEvent.ts';
import { Modal, ModalActions, ModalBody } from '../ui/Modal.tsx';
import { Notice } from '../ui/Notice.tsx';
import { PlainTable } from '../ui/PlainTable.tsx';
import { shorten } from '../ui/words.ts';
import { reloadEverything } from '../views/writes/cache.ts';
import type { Job } from './job.ts';
import { JobRun, type Account } from './JobRun.ts';
import { useJobs } from './JobsProvider.tsx';

function progressWords({ phase, total, notTried, pausedForSeconds }: Account): string {
  if (phase === 'stopping') return 'Stopping…';
  if (pausedForSeconds > 0)
    return `Paused: the server asked to slow down. Going on in ${pausedForSeconds} s.`;
  return phase === 'checking' ? 'Checking the rows…' : `${total - notTried} of ${total}`;
}

function summary({ done, failures, notTried, skipped }: Account): string {
  const counts = `${done} done, ${failures.length} failed, ${notTried} not tried`;
  return skipped > 0 ? `${counts}, ${skipped} skipped (handled by someone else meanwhile)` : counts;
}

export function JobDialog({ job, onClose }: { job: Job; onClose: () => void }): ReactElement {
  const client = useQueryClient();
  const { setUnstored } = useJobs();
  const [reported, setReported] = useState<Account>();
  const [run] = useState(() => new JobRun(job, setReported));
  const account = reported ?? run.account();
  const { phase, total, failures, notTried, stopReason } = account;
  const hasEnded = phase === 'ended';

  useEffect(() => {
    void run.start();
    return () => run.stop();
  }, [run]);
  useEffect(() => {
    if (hasEnded) void reloadEverything(client, job.resource);
  }, [client, hasEnded, job.resource]);
  const isUnfinished = !hasEnded || notTried > 0;
  useEffect(() => {
    if (!job.renew || !isUnfinished) return;
    setUnstored(job);
    return () => setUnstored(undefined);
  }, [isUnfinished, job, setUnstored]);
  useWindowEvent('pagehide', () => run.save());

  const canResume = hasEnded && notTried > 0;
  return (
    <Modal title={job.title} width="sm" onClose={() => hasEnded && onClose()}>
      {!hasEnded && <LeaveWarning message="A job is still running. Leave this screen?" />}
      <ModalBody>
        {!hasEnded && (
          <div>
            <LinearProgress
              aria-label="Progress"
              variant={phase === 'checking' ? 'indeterminate' : 'determinate'}
              value={total && (100 * (total - notTried)) / total}
              sx={{ height: 8, mb: 1, borderRadius: 1 }}
            />
            <Typography sx={{ fontVariantNumeric: 'tabular-nums' }}>{progressWords(account)}</Typography>
          </div>
        )}
        <div role="status">
          {hasEnded && (
            <Notice role="none" tone={failures.length > 0 || notTried > 0 ? 'yellow' : 'green'}>
              <Typography sx={{ fontWeight: 600 }}>{summary(account)}</Typography>
              {stopReason}
              {canResume && !job.store && ' If you close this, import the file again to add the rest.'}
            </Notice>
          )}
        </div>
        {hasEnded && failures.length > 0 && (
          <PlainTable
            label="Failures"
            header={['Name', 'What went wrong']}
            rows={failures.map(({ name, message }) => [name, shorten(message, 400)])}
            limit={Infinity}
          />
        )}
      </ModalBody>
      <ModalActions>
        {hasEnded && failures.length > 0 && (
          <Button variant="outlined" onClick={() => void run.retryFailed()}>
            Retry failed
          </Button>
        )}
        {canResume && (
          <Button variant="outlined" onClick={() => void run.resume()}>
            Resume
          </Button>
        )}
        {/* One button in both phases, so that it keeps the focus. */}
        <Button
          autoFocus
          variant={hasEnded ? 'contained' : 'outlined'}
          onClick={hasEnded ? onClose : () => run.stop()}
        >
          {hasEnded ? 'Close' : 'Stop'}
        </Button>
      </ModalActions>
    </Modal>
  );
}
