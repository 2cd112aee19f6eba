import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { wrappingRow } from '../ui/styles.ts';
import { toneStyle } from '../ui/tone.ts';
import { failedWords, hasTrouble, summary, timeLeft } from './statusWords.ts';
import { JobProgress } from './JobProgress.tsx';
import type { JobRun } from './JobRun.ts';
import { useJobs, useJobStatus } from './JobsContext.ts';
import { jobTitle } from './jobTitle.ts';

const line = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  minHeight: 34,
  mb: 1,
  pl: 1.5,
  pr: 0.5,
  borderRadius: 1,
  fontSize: 'body2.fontSize',
  fontVariantNumeric: 'tabular-nums',
  button: { flexShrink: 0 },
  progress: { width: 'min(160px, 25vw)', color: 'inherit' },
};

const facts = { ...wrappingRow, flex: 1, minWidth: 0, columnGap: 1.5, rowGap: 0, py: 0.75 };

export function BackgroundJob({ run }: { run: JobRun }): ReactElement {
  const translate = useTranslate();
  const { show, remove } = useJobs();
  const status = useJobStatus(run);
  const { phase, skipped, stopReason } = status;
  const hasEnded = phase === 'ended';
  const isTroubled = hasTrouble(status);
  const ending = stopReason
    ? translate('jobs.ended', { summary: summary(status), why: stopReason })
    : summary(status);
  const endTone = skipped > 0 ? 'yellow' : 'green';

  return (
    <Box
      role="group"
      aria-label={jobTitle(run.job)}
      style={toneStyle(isTroubled ? 'red' : hasEnded ? endTone : 'blue')}
      sx={line}
    >
      <Box sx={facts}>
        <strong>{jobTitle(run.job)}</strong>
        {!hasEnded && (
          <>
            <JobProgress status={status} />
            <span>{timeLeft(status)}</span>
          </>
        )}
        <span role="status">{hasEnded ? ending : isTroubled && failedWords(status)}</span>
      </Box>
      <Button size="small" color="inherit" onClick={() => show(run)}>
        {translate(hasEnded ? 'jobs.showSummary' : 'jobs.show')}
      </Button>
      {hasEnded && !isTroubled && (
        <IconButton
          aria-label={translate('jobs.dismiss')}
          size="small"
          color="inherit"
          onClick={() => remove(run)}
        >
          <CloseIcon fontSize="small" />
        </IconButton>
      )}
    </Box>
  );
}
