import NextIcon from '@mui/icons-material/KeyboardArrowDown';
import PreviousIcon from '@mui/icons-material/KeyboardArrowUp';
import { IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useShortcuts } from '../../hooks/useShortcuts.ts';
import { grouped } from '../../i18n/index.ts';
import { type Noun } from '../../ui/words.ts';
import { useNeighbours } from './useNeighbours.ts';

export function RecordStepper({ noun }: { noun: Noun }): ReactElement {
  const { place, total = 0, previous, next } = useNeighbours(useParams().id);
  useShortcuts({ k: previous, arrowleft: previous, j: next, arrowright: next }, { inDialog: true });
  const steps = [
    { label: 'Previous', letter: 'K', arrow: 'ArrowLeft', Icon: PreviousIcon, go: previous },
    { label: 'Next', letter: 'J', arrow: 'ArrowRight', Icon: NextIcon, go: next },
  ];
  return (
    <>
      <span role="status">{place && `${grouped(place)} of ${grouped(total)}`}</span>
      {steps.map(({ label, letter, arrow, Icon, go }) => (
        <IconButton
          key={label}
          size="small"
          aria-label={`${label} ${noun.one}`}
          aria-keyshortcuts={`${letter} ${arrow}`}
          // Not `disabled`, which would drop the focus at the end of the list, and while a page turns.
          aria-disabled={!go}
          title={`${label} (${letter})`}
          onClick={go}
        >
          <Icon />
        </IconButton>
      ))}
    </>
  );
}
