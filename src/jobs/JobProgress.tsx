import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import type { Account } from './JobRun.ts';

// Native, and with no animation: a bar that is always moving takes its frames from the job.
const Bar = styled('progress')(({ theme }) => ({
  display: 'block',
  width: '100%',
  height: 6,
  overflow: 'hidden',
  appearance: 'none',
  border: 0,
  borderRadius: 3,
  color: theme.vars.palette.primary.main,
  backgroundColor: 'color-mix(in srgb, currentColor 20%, transparent)',
  '&::-webkit-progress-bar': { background: 'none' },
  '&::-webkit-progress-value': { background: 'currentColor' },
  '&::-moz-progress-bar': { background: 'currentColor' },
}));

export function JobProgress({ account: { total, notTried } }: { account: Account }): ReactElement {
  return <Bar aria-label="Progress" max={total} value={total - notTried} />;
}
