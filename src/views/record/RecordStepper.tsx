import NextIcon from '@mui/icons-material/KeyboardArrowDown';
import PreviousIcon from '@mui/icons-material/KeyboardArrowUp';
import { IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useShortcuts } from '../../hooks/useShortcuts.ts';
import { useTranslate } from '../../i18n/index.ts';
import { type Noun } from '../../ui/words.ts';
import { useNeighbours } from './useNeighbours.ts';

export function RecordStepper({ noun }: { noun: Noun }): ReactElement {
  const translate = useTranslate();
  const { place, total = 0, previous, next } = useNeighbours(useParams().id);
  useShortcuts({ k: previous, arrowleft: previous, j: next, arrowright: next }, { inDialog: true });
  const steps = [
    { name: 'previous', letter: 'K', arrow: 'ArrowLeft', Icon: PreviousIcon, go: previous },
    { name: 'next', letter: 'J', arrow: 'ArrowRight', Icon: NextIcon, go: next },
  ] as const;
  return (
    <>
      <span role="status">{place && translate('record.place', { place, total })}</span>
      {steps.map(({ name, letter, arrow, Icon, go }) => (
        <IconButton
          key={name}
          size="small"
          aria-label={translate(`record.${name}`, { noun: translate.declared(noun.one) })}
          aria-keyshortcuts={`${letter} ${arrow}`}
          // Not `disabled`, which would drop the focus at the end of the list, and while a page turns.
          aria-disabled={!go}
          title={translate(`record.${name}Key`)}
          onClick={go}
        >
          <Icon />
        </IconButton>
      ))}
    </>
  );
}
