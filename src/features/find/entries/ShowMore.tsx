import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { grouped } from '../../../ui/words.ts';

export const SHOWN_AT_A_TIME = 20;
/** So many are painted before the rest are drawn. */
export const DRAWN_FIRST = 5;

interface ShowMoreProps {
  shown: number;
  total: number;
  onShow: (count: number) => void;
}

const bar = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  px: 1.75,
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
  color: 'text.secondary',
  fontSize: '0.8125rem',
};

export function ShowMore({ shown, total, onShow }: ShowMoreProps): ReactElement | null {
  if (shown >= total) return null;
  return (
    <Box sx={bar}>
      {`Showing ${grouped(shown)} of ${grouped(total)}`}
      <Button size="small" onClick={() => onShow(shown + SHOWN_AT_A_TIME)}>
        Show more
      </Button>
    </Box>
  );
}
