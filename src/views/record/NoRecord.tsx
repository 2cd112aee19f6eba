import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { hasStatus } from '../../dataProvider/errors.ts';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import type { Noun } from '../../ui/words.ts';

interface NoRecordProps {
  noun: Noun;
  error: unknown;
  onRetry: () => unknown;
}

/** Stands in for a record that is still loading, is missing, or could not be read. */
export function NoRecord({ noun, error, onRetry }: NoRecordProps): ReactElement {
  if (!error) return <Typography color="textSecondary">Loading...</Typography>;
  if (!hasStatus(error, 404)) return <LoadError what={`the ${noun.one}`} error={error} onRetry={onRetry} />;
  return (
    <Notice tone="yellow" role="alert">
      {`This ${noun.one} was not found. It may have been deleted, or the link may be wrong.`}
    </Notice>
  );
}
