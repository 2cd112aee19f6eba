import NextIcon from '@mui/icons-material/KeyboardArrowDown';
import PreviousIcon from '@mui/icons-material/KeyboardArrowUp';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useShortcuts } from '../../hooks/useShortcuts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { grouped, type Noun } from '../../ui/words.ts';
import { useNeighbours } from './useNeighbours.ts';

// Not `disabled`, which would drop the focus at the end of the list, and while a page turns.
const button = { '&[aria-disabled=true]': { color: 'action.disabled', cursor: 'default' } };

export function RecordStepper({ noun }: { noun: Noun }): ReactElement {
  const { place, total = 0, previous, next } = useNeighbours(useParams().id);
  useShortcuts({ k: previous, arrowleft: previous, j: next, arrowright: next }, { inDialog: true });
  return (
    <>
      <Typography role="status" variant="body2" color="textSecondary" sx={{ mr: 0.5, whiteSpace: 'nowrap' }}>
        {place && `${grouped(place)} of ${grouped(total)}`}
      </Typography>
      <IconButton
        size="small"
        aria-label={`Previous ${noun.one}`}
        aria-keyshortcuts="k ArrowLeft"
        aria-disabled={!previous}
        title="Previous (K)"
        sx={button}
        onClick={previous}
      >
        <PreviousIcon />
      </IconButton>
      <IconButton
        size="small"
        aria-label={`Next ${noun.one}`}
        aria-keyshortcuts="j ArrowRight"
        aria-disabled={!next}
        title="Next (J)"
        sx={button}
        onClick={next}
      >
        <NextIcon />
      </IconButton>
    </>
  );
}
