import DoneIcon from '@mui/icons-material/TaskAlt';
import { Box, Typography } from '@mui/material';
import { useEvent } from 'ra-core';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Decision } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { TOP_BAR_HEIGHT, visuallyHidden } from '../../ui/styles.ts';
import { useKeys } from '../../views/keys/keys.tsx';
import { UnsettledContext } from '../../views/record/UnsettledContext.ts';
import { CurrentItem } from './CurrentItem.tsx';
import { DecisionBar } from './DecisionBar.tsx';
import { itemKey } from './item.ts';
import { RosterBar } from './RosterBar.tsx';
import type { Scope } from './scope.ts';
import { SideLists } from './SideLists.tsx';
import { useCommands } from './useCommands.ts';
import { useDecisions } from './useDecisions.ts';
import { useQueue, type LiveQueue } from './useQueue.ts';
import './Workbench.css';

interface WorkbenchProps {
  scope: Scope;
  keysAreOn: boolean;
  onShowKeys: () => void;
}

export function Workbench({ scope, keysAreOn, onShowKeys }: WorkbenchProps): ReactElement {
  const translate = useTranslate();
  const live = useQueue(scope);
  const { queue, current, error, returned, deal } = live;
  const { commands, override, announcement } = useCommands(queue, onShowKeys);
  const onOverride = useEvent(override);
  useKeys(commands, keysAreOn);
  const unsettled = useDecisions().unsettled();
  const decisionOn = (resource: string, id: string): Decision | undefined =>
    unsettled.findLast(({ item }) => item.key === itemKey(resource, id))?.status;

  // Each item is seen from its top, however far down the last one was read.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const hidden = TOP_BAR_HEIGHT - (card.current?.getBoundingClientRect().top ?? Infinity);
    if (hidden > 0) window.scrollTo(0, window.scrollY - hidden);
  }, [current?.key]);

  return (
    <div className="Workbench">
      <div aria-live="polite" style={visuallyHidden}>
        {announcement}
      </div>
      {error && (
        <LoadError
          what={translate('review.wholeQueue')}
          error={error}
          onRetry={live.refresh}
          sx={{ gridColumn: '1 / -1' }}
        />
      )}
      {!scope.ids &&
        scope.kinds.map(
          (kind) =>
            kind.hasRoster && (
              <RosterBar key={kind.name} kind={kind} department={scope.department} queue={queue} />
            ),
        )}
      <Card ref={card} style={{ overflow: 'clip' }}>
        <DecisionBar state={live} commands={commands} showsKeys={keysAreOn} />
        <div className="item">
          {current && (
            <UnsettledContext value={decisionOn}>
              <CurrentItem
                item={current}
                handled={live.handled}
                sharedWith={deal?.theirs.get(current.key)?.name}
                onOverride={onOverride}
                refusal={returned.find(({ item }) => item.key === current.key)?.message}
              />
            </UnsettledContext>
          )}
          {!current && !error && <NoItem {...live} />}
        </div>
      </Card>
      <SideLists state={queue.state} colleagues={deal?.colleagues} onChoose={queue.moveTo} />
    </div>
  );
}

function NoItem({ isLoading, remaining }: LiveQueue): ReactElement {
  const translate = useTranslate();
  const note = translate(remaining > 0 ? 'review.heldByOthers' : 'review.arrivals', { count: remaining });
  return (
    <Box role="status" sx={{ py: 12, textAlign: 'center' }}>
      {!isLoading && (
        <>
          <DoneIcon color="success" sx={{ fontSize: 44 }} />
          <Typography variant="h2">
            {translate(remaining > 0 ? 'review.noneForYou' : 'review.caughtUp')}
          </Typography>
        </>
      )}
      <Typography color="textSecondary">{isLoading ? translate('common.loading') : note}</Typography>
    </Box>
  );
}
