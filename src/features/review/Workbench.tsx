import DoneIcon from '@mui/icons-material/TaskAlt';
import { Box, Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Declaration } from '../../resources/declaration.ts';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { TOP_BAR_HEIGHT, visuallyHidden } from '../../ui/styles.ts';
import { CurrentItem } from './CurrentItem.tsx';
import { DecisionBar } from './DecisionBar.tsx';
import type { Item } from './item.ts';
import { useKeys, type Commands } from './keys.ts';
import { HeldList, UpNext } from './SideLists.tsx';
import { useQueue } from './useQueue.ts';
import { useReasonOffer } from './useReasonOffer.ts';

interface WorkbenchProps {
  kinds: Declaration[];
  chosenIds: string[] | undefined;
  keysAreOn: boolean;
  onShowKeys: () => void;
}

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 300px' },
  alignItems: 'start',
  gap: 2,
  // Room for the buttons, which a phone has at the foot of the screen.
  pb: { xs: 19, sm: 0 },
};

const nameOf = ({ kind, row }: Item): string => kind.nameOf(row);

export function Workbench({ kinds, chosenIds, keysAreOn, onShowKeys }: WorkbenchProps): ReactElement {
  const live = useQueue(kinds, chosenIds);
  const { queue, current, error, isLoading, held, returned } = live;
  const offerReason = useReasonOffer();
  const [announcement, setAnnouncement] = useState('');

  function announce(what: string, item: Item | undefined): void {
    const now = queue.state.current;
    if (item) setAnnouncement(`${what}${now && now !== item ? ` Now: ${nameOf(now)}.` : ''}`);
  }
  function move(step: 1 | -1): void {
    queue.move(step);
    if (queue.state.current) setAnnouncement(`Now: ${nameOf(queue.state.current)}.`);
  }
  const commands: Commands = {
    a: () => announce('Approved.', queue.decide('approved')),
    r() {
      const item = queue.decide('rejected');
      announce('Rejected.', item);
      if (item) offerReason();
    },
    z: () => announce('Undone.', queue.undo()),
    j: () => move(1),
    k: () => move(-1),
    '?': onShowKeys,
  };
  useKeys(commands, keysAreOn);

  // Each item is seen from its top, however far down the last one was read.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const hidden = TOP_BAR_HEIGHT - (card.current?.getBoundingClientRect().top ?? Infinity);
    if (hidden > 0) window.scrollTo(0, window.scrollY - hidden);
  }, [current?.key]);

  return (
    <Box sx={columns}>
      <Box aria-live="polite" sx={visuallyHidden}>
        {announcement}
      </Box>
      {error && (
        <LoadError
          what="the whole queue"
          error={error}
          onRetry={live.refresh}
          sx={{ gridColumn: '1 / -1' }}
        />
      )}
      <Card ref={card} sx={{ overflow: 'clip' }}>
        <DecisionBar state={live} commands={commands} showsKeys={keysAreOn} />
        <Box sx={{ minHeight: { sm: 400 }, p: { xs: 2, sm: 3 } }}>
          {current && (
            <CurrentItem
              item={current}
              isTaken={live.isCurrentTaken}
              refusal={returned.find(({ item }) => item.key === current.key)?.message}
            />
          )}
          {!current && !error && <NoItem isLoading={isLoading} />}
        </Box>
      </Card>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
        {current && <UpNext state={live} onChoose={queue.moveTo} />}
        {held.length > 0 && <HeldList held={held} />}
      </Box>
    </Box>
  );
}

function NoItem({ isLoading }: { isLoading: boolean }): ReactElement {
  return (
    <Box role="status" sx={{ py: 12, textAlign: 'center' }}>
      {!isLoading && (
        <>
          <DoneIcon color="success" sx={{ fontSize: 44 }} />
          <Typography variant="h2">All caught up</Typography>
        </>
      )}
      <Typography color="textSecondary">
        {isLoading ? 'Loading...' : 'New arrivals will appear here.'}
      </Typography>
    </Box>
  );
}
