import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { grouped } from '../../ui/words.ts';
import type { Reading } from './useReading.ts';

const Line = styled('span')(({ theme: { vars } }) => ({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 8,
  color: vars.palette.text.secondary,
  fontSize: '0.8125rem',
  fontVariantNumeric: 'tabular-nums',
  progress: { width: 72, accentColor: vars.palette.primary.main },
}));

export function ReadingProgress({ reading: { shelves } }: { reading: Reading }): ReactElement | null {
  const underWay = shelves.flatMap(({ progress }) => progress ?? []);
  if (underWay.length === 0) return null;
  const ended = shelves.length - underWay.length;
  const begun = underWay.reduce((sum, { read, total }) => sum + (total && read / total), 0);
  const rows = shelves.reduce((sum, { progress, entries }) => sum + (progress?.read ?? entries.length), 0);
  return (
    <Line>
      <progress aria-label="Reading lists" max={shelves.length} value={ended + begun} />
      {`Read ${ended} of ${shelves.length} lists, ${grouped(rows)} rows`}
    </Line>
  );
}
