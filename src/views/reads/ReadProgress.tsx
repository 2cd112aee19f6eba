import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import { Button } from '../../ui/Button.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { grouped } from '../../ui/words.ts';

interface ReadProgressProps {
  progress: Progress;
  onCancel: () => void;
}

export function ReadProgress({ progress: { read, total }, onCancel }: ReadProgressProps): ReactElement {
  return (
    <Box
      sx={{
        ...wrappingRow,
        fontSize: '0.875rem',
        progress: { width: 96, accentColor: 'var(--mui-palette-primary-main)' },
      }}
    >
      <progress aria-label="Reading rows" max={total || undefined} value={total ? read : undefined} />
      <span>{total ? `Read ${grouped(read)} of ${grouped(total)} rows` : 'Reading rows…'}</span>
      <Button size="small" onClick={onCancel}>
        Cancel
      </Button>
    </Box>
  );
}
