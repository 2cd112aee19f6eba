import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { wrappingRow } from '../ui/styles.ts';
import { toneStyle } from '../ui/tone.ts';
import { grouped } from '../i18n/index.ts';
import { hasTrouble, summary, timeLeft } from './accountWords.ts';
import { JobProgress } from './JobProgress.tsx';
import type { JobRun } from './JobRun.ts';
import { useJobs } from './JobsContext.ts';
import { useAccount } from './useAccount.ts';

const line = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  minHeight: 34,
  mb: 1,
  pl: 1.5,
  pr: 0.5,
  borderRadius: 1,
  fontSize: '0.8125rem',
  fontVariantNumeric: 'tabular-nums',
  button: { flexShrink: 0 },
  progress: { width: 'min(160px, 25vw)', color: 'inherit' },
};

const facts = { ...wrappingRow, flex: 1, minWidth: 0, columnGap: 1.5, rowGap: 0, py: 0.75 };

export function BackgroundJob({ run }: { run: JobRun }): ReactElement {
  const { show, remove } = useJobs();
  const account = useAccount(run);
  const { phase, failures, skipped, stopReason } = account;
  const hasEnded = phase === 'ended';
  const isTroubled = hasTrouble(account);
  const endTone = skipped > 0 ? 'yellow' : 'green';

  return (
    <Box
      role="group"
      aria-label={run.job.title}
      style={toneStyle(isTroubled ? 'red' : hasEnded ? endTone : 'blue')}
      sx={line}
    >
      <Box sx={facts}>
        <strong>{run.job.title}</strong>
        {!hasEnded && (
          <>
            <JobProgress account={account} />
            <span>{timeLeft(account)}</span>
          </>
        )}
        <span role="status">
          {hasEnded
            ? `${summary(account)}${stopReason ? `. ${stopReason}` : ''}`
            : isTroubled && `${grouped(failures.length)} failed`}
        </span>
      </Box>
      <Button size="small" color="inherit" onClick={() => show(run)}>
        {hasEnded ? 'Show account' : 'Show'}
      </Button>
      {hasEnded && !isTroubled && (
        <IconButton aria-label="Dismiss" size="small" color="inherit" onClick={() => remove(run)}>
          <CloseIcon fontSize="small" />
        </IconButton>
      )}
    </Box>
  );
}
