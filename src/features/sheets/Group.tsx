import { Box, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import type { Tone } from '../../ui/tone.ts';
import { shorten, UNKNOWN } from '../../ui/words.ts';

const ROWS_SHOWN = 100;

export interface GroupProps {
  title: string;
  tone: Tone;
  header: string[];
  rows: (string | number)[][];
  actions?: ReactNode;
}

/** One group of a preview: its count, what can be done with it, and its first rows. */
export function Group({ title, tone, header, rows, actions }: GroupProps): ReactElement {
  const titleId = useId();
  const shown = rows.map((cells, index) =>
    index < ROWS_SHOWN ? cells.map((cell) => shorten(String(cell), 200) || UNKNOWN) : [],
  );
  return (
    <Box component="section" aria-labelledby={titleId} sx={{ '[role=group]': { maxHeight: 164, mt: 0.5 } }}>
      <Box sx={{ ...wrappingRow, minHeight: 32 }}>
        <Typography id={titleId} variant="h3" sx={{ mr: 'auto' }}>
          {title} <Badge tone={rows.length > 0 ? tone : 'gray'}>{rows.length}</Badge>
        </Typography>
        {rows.length > 0 && actions}
      </Box>
      {rows.length > 0 && <PlainTable label={title} header={header} rows={shown} limit={ROWS_SHOWN} />}
    </Box>
  );
}
