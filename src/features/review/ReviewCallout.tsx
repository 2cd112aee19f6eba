import ArrowForwardIcon from '@mui/icons-material/ArrowForward';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { reviewPath } from '../../paths.ts';
import { Notice } from '../../ui/Notice.tsx';
import { counted } from '../../ui/words.ts';
import { usePendingCounts } from './usePendingCounts.ts';

export function ReviewCallout(): ReactElement {
  const { role } = useAdmin();
  const { byKind, total } = usePendingCounts();
  const waiting = byKind.flatMap(({ kind, count }) => (count ? counted(count, kind.noun) : [])).join(', ');
  const start = (
    <Button component={Link} to={reviewPath(role)} variant="contained" endIcon={<ArrowForwardIcon />}>
      Open the queue
    </Button>
  );
  return (
    <Notice
      tone="blue"
      role="none"
      actions={start}
      sx={{ mb: 3, py: 1.25, borderRadius: 1.5, fontSize: '0.9375rem' }}
    >
      <strong>Review queue.</strong>{' '}
      {total === 0
        ? 'Nothing is waiting.'
        : total
          ? `Waiting: ${waiting}.`
          : 'Decide what is pending, one key each.'}
    </Notice>
  );
}
