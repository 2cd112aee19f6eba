import { Box, Button, Typography } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../ui/Modal.tsx';
import { Notice } from '../ui/Notice.tsx';
import { PlainTable } from '../ui/PlainTable.tsx';
import { shorten } from '../ui/words.ts';
import { tellingOf } from '../views/writes/reasons/message.ts';
import { useWriteScope } from '../views/writes/WritesContext.ts';
import { failedWords, hasTrouble, progressWords, summary, timeLeft } from './statusWords.ts';
import { JobProgress } from './JobProgress.tsx';
import type { JobRun } from './JobRun.ts';
import { useJobStatus } from './JobsContext.ts';
import { jobTitle } from './jobTitle.ts';
import type { RowNote } from './Tally.ts';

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

const toCells = ({ name, message }: RowNote): string[] => [name, shorten(message, 400)];

/** The buttons change places as a job stops or goes on, so a double click would land on another. */
const onFirstClick =
  (action: () => unknown) =>
  ({ detail }: MouseEvent): void =>
    void (detail < 2 && action());

export function JobDialog({ run, onFold, onClose }: JobDialogProps): ReactElement {
  const translate = useTranslate();
  const status = useJobStatus(run);
  const { phase, failures, skips, notTried, stopReason } = status;
  const hasEnded = phase === 'ended';
  const canResume = hasEnded && notTried > 0;
  const refused = failures.filter(({ isUnknown }) => !isUnknown);
  const unknown = failures.filter(({ isUnknown }) => isUnknown);
  const { tell } = useWriteScope();
  const tellings = hasEnded ? run.carriedOut().flatMap((write) => tellingOf(write) ?? []) : [];

  return (
    <Modal title={jobTitle(run.job)} width="sm" outlivesOpener onClose={() => hasEnded && onClose()}>
      <ModalBody>
        {!hasEnded && (
          <div>
            <JobProgress status={status} />
            <Box sx={figures}>
              <Typography>
                {progressWords(status)}
                {failures.length > 0 && `, ${failedWords(status)}`}
              </Typography>
              <Typography color="textSecondary">{timeLeft(status)}</Typography>
            </Box>
          </div>
        )}
        <div role="status">
          {hasEnded && (
            <Notice role="none" tone={hasTrouble(status) || status.skipped > 0 ? 'yellow' : 'green'}>
              <Typography sx={{ fontWeight: 'bold' }}>{summary(status)}</Typography>
              {stopReason}
              {canResume && !run.isStored && ` ${translate('jobs.importAgain')}`}
            </Notice>
          )}
        </div>
        {hasEnded && refused.length > 0 && (
          <PlainTable
            label={translate('jobs.failures')}
            header={[translate('jobs.column.name'), translate('jobs.column.failure')]}
            rows={refused.map(toCells)}
            limit={Infinity}
          />
        )}
        {hasEnded && unknown.length > 0 && (
          <PlainTable
            label={translate('jobs.unknown')}
            header={[translate('jobs.column.name'), translate('jobs.column.unknown')]}
            rows={unknown.map(toCells)}
            limit={Infinity}
          />
        )}
        {hasEnded && skips.length > 0 && (
          <PlainTable
            label={translate('jobs.skips')}
            header={[translate('jobs.column.name'), translate('jobs.column.skip')]}
            rows={skips.map(toCells)}
          />
        )}
      </ModalBody>
      <ModalActions>
        {!hasEnded && <Button onClick={onFirstClick(onFold)}>{translate('jobs.background')}</Button>}
        {tellings.length > 0 && (
          <Button onClick={onFirstClick(() => tell({ tellings, reason: run.job.reason }))}>
            {translate('reasons.tell.title')}
          </Button>
        )}
        {hasEnded && failures.length > 0 && (
          <Button variant="outlined" onClick={onFirstClick(() => run.retryFailed())}>
            {translate(refused.length > 0 ? 'jobs.retry' : 'jobs.checkAgain')}
          </Button>
        )}
        {canResume && (
          <Button variant="outlined" onClick={onFirstClick(() => run.start())}>
            {translate('jobs.resume')}
          </Button>
        )}
        {/* One button in both phases, so that it keeps the focus. */}
        <Button
          autoFocus
          variant={hasEnded ? 'contained' : 'outlined'}
          onClick={onFirstClick(hasEnded ? onClose : () => run.stop())}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          {translate(hasEnded ? 'common.close' : 'jobs.stop')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
