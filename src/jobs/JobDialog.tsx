import { Box, Button, Typography } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import { Modal, ModalActions, ModalBody } from '../ui/Modal.tsx';
import { Notice } from '../ui/Notice.tsx';
import { PlainTable } from '../ui/PlainTable.tsx';
import { grouped } from '../i18n/index.ts';
import { shorten } from '../ui/words.ts';
import { hasTrouble, progressWords, summary, timeLeft } from './accountWords.ts';
import { JobProgress } from './JobProgress.tsx';
import type { JobRun } from './JobRun.ts';
import type { Mishap } from './Tally.ts';
import { useAccount } from './useAccount.ts';

interface JobDialogProps {
  run: JobRun;
  onFold: () => void;
  onClose: () => void;
}

const figures = {
  display: 'flex',
  justifyContent: 'space-between',
  gap: 2,
  mt: 1,
  fontVariantNumeric: 'tabular-nums',
};

const toCells = ({ name, message }: Mishap): string[] => [name, shorten(message, 400)];

/** The buttons change places as a job stops or goes on, so a double click would land on another. */
const onFirstClick =
  (action: () => unknown) =>
  ({ detail }: MouseEvent): void =>
    void (detail < 2 && action());

export function JobDialog({ run, onFold, onClose }: JobDialogProps): ReactElement {
  const account = useAccount(run);
  const { phase, failures, skips, notTried, stopReason } = account;
  const hasEnded = phase === 'ended';
  const canResume = hasEnded && notTried > 0;

  return (
    <Modal title={run.job.title} width="sm" outlivesOpener onClose={() => hasEnded && onClose()}>
      <ModalBody>
        {!hasEnded && (
          <div>
            <JobProgress account={account} />
            <Box sx={figures}>
              <Typography>
                {progressWords(account)}
                {failures.length > 0 && `, ${grouped(failures.length)} failed`}
              </Typography>
              <Typography color="textSecondary">{timeLeft(account)}</Typography>
            </Box>
          </div>
        )}
        <div role="status">
          {hasEnded && (
            <Notice role="none" tone={hasTrouble(account) || account.skipped > 0 ? 'yellow' : 'green'}>
              <Typography sx={{ fontWeight: 600 }}>{summary(account)}</Typography>
              {stopReason}
              {canResume && !run.isStored && ' If you close this, import the file again to add the rest.'}
            </Notice>
          )}
        </div>
        {hasEnded && failures.length > 0 && (
          <PlainTable
            label="Failures"
            header={['Name', 'What went wrong']}
            rows={failures.map(toCells)}
            limit={Infinity}
          />
        )}
        {hasEnded && skips.length > 0 && (
          <PlainTable label="Skipped" header={['Name', 'Why it was left']} rows={skips.map(toCells)} />
        )}
      </ModalBody>
      <ModalActions>
        {!hasEnded && <Button onClick={onFirstClick(onFold)}>Run in background</Button>}
        {hasEnded && failures.length > 0 && (
          <Button variant="outlined" onClick={onFirstClick(() => run.retryFailed())}>
            Retry failed
          </Button>
        )}
        {canResume && (
          <Button variant="outlined" onClick={onFirstClick(() => run.start())}>
            Resume
          </Button>
        )}
        {/* One button in both phases, so that it keeps the focus. */}
        <Button
          autoFocus
          variant={hasEnded ? 'contained' : 'outlined'}
          onClick={onFirstClick(hasEnded ? onClose : () => run.stop())}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          {hasEnded ? 'Close' : 'Stop'}
        </Button>
      </ModalActions>
    </Modal>
  );
}
