import DoneIcon from '@mui/icons-material/TaskAlt';
import { Box, List, ListItem, ListItemButton, ListItemText, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { Flag } from '../../../dataProvider/journal/flags.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Card } from '../../../ui/Card.tsx';
import { TextLink } from '../../../ui/controls.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { LoadError, Notice } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Spinner } from '../../../ui/Spinner.tsx';
import { ON_A_PHONE, visuallyHidden } from '../../../ui/styles.ts';
import { KeyBar } from '../../../views/keys/KeyBar.tsx';
import { KeysDialog, KeysSwitch, useKeys, useKeysAreOn } from '../../../views/keys/keys.tsx';
import { DeleteDialog } from '../../../views/record/DeleteDialog.tsx';
import { useWrites } from '../../../views/writes/useWrites.ts';
import { WATCH_PATH } from '../paths.ts';
import { FlagCard, listOf, nameOf } from './FlagCard.tsx';
import { useFlags, type FlagQueue } from './useFlags.ts';

const KEYS = [
  { key: 'f', does: 'flags.fine' },
  { key: 'd', does: 'common.delete' },
  { key: 'r', does: 'flags.keys.reject' },
  { key: 'j', does: 'review.keys.next' },
  { key: 'k', does: 'review.keys.previous' },
  { key: 'z', does: 'flags.keys.undo' },
  { key: '?', does: 'review.keys.show' },
] as const;

const LISTED_BESIDE = 10;

export function Flagged(): ReactElement {
  const translate = useTranslate();
  const queue = useFlags();
  const { flags = [], current, index, moveTo } = queue;
  const { setStatus } = useWrites();
  const [isBusy, run] = useSingleFlight();
  const [keysAreOn] = useKeysAreOn();
  const [showsKeys, setShowsKeys] = useState(false);
  const [deleting, setDeleting] = useState<Flag>();
  // Each flag is read from its top.
  useEffect(() => void window.scrollTo(0, 0), [current?.id]);

  const open = isBusy ? undefined : flags[index];
  const removable = open?.fate === 'gone' ? undefined : open;
  const isEvent = current !== undefined && !listOf(current).can.delete;
  const reject = async (flag: Flag): Promise<void> => {
    if (await setStatus(listOf(flag), flag.copy.post, 'rejected')) queue.leavePost(flag);
  };
  const hasNext = index < flags.length - 1 || (current !== undefined && index < 0);
  const commands = {
    f: () => open && queue.sayFine(open),
    d: () => !isEvent && setDeleting(removable),
    r: () => isEvent && removable && run(() => reject(removable)),
    j: () => hasNext && moveTo(flags[index + 1]),
    k: () => index > 0 && moveTo(flags[index - 1]),
    z: queue.undo,
    '?': () => setShowsKeys(true),
  };
  useKeys(commands, keysAreOn);
  const removal = isEvent ? 'common.reject' : current?.copy.reply ? 'flags.deleteThread' : 'common.delete';

  return (
    <Page title={translate('flags.title')} actions={<KeysSwitch onShowKeys={commands['?']} />}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 300px' },
          alignItems: 'start',
          gap: 2,
          // Room for the buttons, which a phone has at the foot of the screen.
          [ON_A_PHONE]: { pb: 16 },
        }}
      >
        <div aria-live="polite" style={visuallyHidden}>
          {current && translate('review.said.now', { name: nameOf(current) })}
        </div>
        {Boolean(queue.error) && (
          <LoadError
            what={translate('flags.them')}
            error={queue.error}
            onRetry={queue.retry}
            sx={{ gridColumn: '1 / -1' }}
          />
        )}
        <Card style={{ overflow: 'clip' }}>
          <KeyBar
            label={translate('review.decide')}
            commands={commands}
            showsKeys={keysAreOn}
            buttons={[
              { label: translate('flags.fine'), key: 'f', isPossible: open !== undefined, color: 'success' },
              {
                label: translate(removal),
                key: isEvent ? 'r' : 'd',
                isPossible: removable !== undefined,
                color: 'error',
              },
              { label: translate('common.undo'), key: 'z', isPossible: queue.canUndo },
              { label: translate('review.previous'), key: 'k', isPossible: index > 0 },
              { label: translate('review.next'), key: 'j', isPossible: hasNext },
            ]}
          />
          <Box sx={{ p: { xs: 2, sm: 3 }, minHeight: { sm: 320 } }}>
            {current && index < 0 && (
              <Notice tone="yellow" sx={{ mb: 2 }}>
                {translate('flags.handled')}
              </Notice>
            )}
            {current && <FlagCard key={current.id} flag={current} />}
            {!current && !queue.error && (queue.flags ? <NoFlags /> : <Spinner />)}
          </Box>
        </Card>
        {flags.length > 0 && <Waiting {...queue} />}
      </Box>
      {deleting && (
        <DeleteDialog
          declaration={listOf(deleting)}
          record={deleting.copy.post}
          onClose={() => setDeleting(undefined)}
          onDeleted={() => queue.leavePost(deleting)}
        />
      )}
      {showsKeys && (
        <KeysDialog keys={KEYS} note={translate('flags.keys.note')} onClose={() => setShowsKeys(false)} />
      )}
    </Page>
  );
}

/** No flags is good news only if something is looking. */
function NoFlags(): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const { total } = useGetList('watchlist');
  const { data: watch } = useQuery({
    queryKey: ['flags', 'watch'],
    queryFn: async ({ signal }) => (await api.getWatch({ signal })).data,
    refetchInterval: ({ state }) => state.data?.isReadingAll === true && 5000,
  });
  if (!watch) return <EmptyState icon={DoneIcon} title={translate('flags.none.title')} advice="" />;
  const isBehind = watch.isReadingAll || watch.readsOnlyReports || watch.unreadLists.length > 0;
  const why = watch.state !== 'on' ? 'off' : total === 0 ? 'noEntries' : isBehind ? 'reading' : 'on';
  return (
    <Box role="status" sx={{ py: 8, textAlign: 'center' }}>
      <EmptyState
        icon={DoneIcon}
        title={translate('flags.none.title')}
        advice={translate(`flags.none.${why}`)}
      >
        <TextLink component={Link} to={WATCH_PATH}>
          {translate('flags.none.link')}
        </TextLink>
      </EmptyState>
    </Box>
  );
}

function Waiting({ flags = [], total, index, moveTo }: FlagQueue): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  const from = Math.max(0, Math.min(index - 2, flags.length - LISTED_BESIDE));
  return (
    <Card as="section" aria-labelledby={titleId}>
      <Typography id={titleId} variant="h3" component="h2" sx={{ px: 2, pt: 1.5 }}>
        {translate('flags.waiting', { count: total })}
      </Typography>
      <List dense>
        {flags.slice(from, from + LISTED_BESIDE).map((flag) => (
          <ListItem key={flag.id} disablePadding>
            <ListItemButton
              selected={flag === flags[index]}
              aria-current={flag === flags[index]}
              onClick={() => moveTo(flag)}
            >
              <ListItemText
                primary={nameOf(flag)}
                secondary={flag.entries.map(({ text }) => text).join(', ')}
                slotProps={{ primary: { noWrap: true }, secondary: { noWrap: true } }}
              />
              {flag.isUrgent && (
                <Badge tone="red" sx={{ flex: 'none' }}>
                  {translate('common.urgent')}
                </Badge>
              )}
            </ListItemButton>
          </ListItem>
        ))}
      </List>
    </Card>
  );
}
