import DoneIcon from '@mui/icons-material/TaskAlt';
import { Box, Typography } from '@mui/material';
import { useEvent } from 'ra-core';
import { useEffect, useRef, type ReactElement } from 'react';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { TOP_BAR_HEIGHT, visuallyHidden } from '../../ui/styles.ts';
import { CurrentItem } from './CurrentItem.tsx';
import { DecisionBar } from './DecisionBar.tsx';
import { useKeys } from './keys.ts';
import type { Scope } from './scope.ts';
import { Colleagues, HeldList, UpNext } from './SideLists.tsx';
import { useCommands } from './useCommands.ts';
import { useQueue, type LiveQueue } from './useQueue.ts';

interface WorkbenchProps {
  scope: Scope;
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

export function Workbench({ scope, keysAreOn, onShowKeys }: WorkbenchProps): ReactElement {
  const live = useQueue(scope);
  const { queue, current, error, held, returned, deal } = live;
  const { commands, override, announcement } = useCommands(queue, onShowKeys);
  const onOverride = useEvent(override);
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
              handled={live.handled}
              sharedWith={deal?.theirs.get(current.key)?.name}
              onOverride={onOverride}
              refusal={returned.find(({ item }) => item.key === current.key)?.message}
            />
          )}
          {!current && !error && <NoItem {...live} />}
        </Box>
      </Card>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
        {current && <UpNext state={live} onChoose={queue.moveTo} />}
        {deal && deal.colleagues.length > 0 && <Colleagues colleagues={deal.colleagues} />}
        {held.length > 0 && <HeldList held={held} />}
      </Box>
    </Box>
  );
}

function NoItem({ isLoading, remaining }: LiveQueue): ReactElement {
  const note = remaining > 0 ? `Colleagues hold the last ${remaining}.` : 'New arrivals will appear here.';
  return (
    <Box role="status" sx={{ py: 12, textAlign: 'center' }}>
      {!isLoading && (
        <>
          <DoneIcon color="success" sx={{ fontSize: 44 }} />
          <Typography variant="h2">{remaining > 0 ? 'Nothing left for you' : 'All caught up'}</Typography>
        </>
      )}
      <Typography color="textSecondary">{isLoading ? 'Loading...' : note}</Typography>
    </Box>
  );
}
