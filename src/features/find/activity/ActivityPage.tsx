import { Box } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { Card } from '../../../ui/Card.tsx';
import { Key } from '../../../ui/Key.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';
import { grouped } from '../../../i18n/index.ts';
import { counted } from '../../../ui/words.ts';
import { newestOf, sizeOf, withReplies, type Entry } from '../core/entry.ts';
import { isAuthored } from '../core/listKinds.ts';
import { Empty } from '../entries/Empty.tsx';
import { EntryBar } from '../entries/EntryBar.ts';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { RefreshButton } from '../RefreshButton.tsx';
import { useReading } from '../useReading.ts';
import { activityScreen } from './ActivityCard.tsx';
import { Stream } from './Stream.tsx';
import { useLastLooked } from './useLastLooked.ts';

const keys = {
  ml: 'auto',
  color: 'text.secondary',
  fontSize: '0.8125rem',
  '@media (hover: none), (max-width: 599px)': { display: 'none' },
};

/** Of entries that are newest first. */
const countAfter = (since: number, entries: readonly Entry[]): number =>
  entries.findLastIndex(({ time }) => time > since) + 1;

/** Reports are not here: a report's place among someone's posts could point to its author. */
export function ActivityPage(): ReactElement {
  const reading = useReading(isAuthored);
  const { shelves, isReading } = reading;
  const { timelines, total, undated } = useMemo(() => {
    const all = shelves.map(({ entries }) => withReplies(entries));
    const dated = all.map((entries) => entries.slice(0, countAfter(0, entries)));
    return { timelines: dated, total: sizeOf(dated), undated: sizeOf(all) - sizeOf(dated) };
  }, [shelves]);

  const hasEveryList = !isReading && shelves.every(({ error }) => !error);
  const seenUpTo = useLastLooked(hasEveryList ? newestOf(timelines, 1)[0]?.time : undefined);
  const newCount =
    seenUpTo === undefined
      ? undefined
      : timelines.reduce((sum, entries) => sum + countAfter(seenUpTo, entries), 0);

  function summary(): string {
    if (newCount) return `${grouped(newCount)} new since you last looked`;
    return newCount === 0 && reading.isWhole ? 'Nothing new since you last looked' : 'Newest first';
  }

  return (
    <Page title={activityScreen.label} actions={<RefreshButton reading={reading} />}>
      <Gaps reading={reading} sx={{ mb: 1.5 }} />
      {undated > 0 && (
        <Notice tone="gray" role="none" sx={{ mb: 1.5 }}>
          {`Left out, for lack of a date: ${counted(undated, { one: 'post or reply', many: 'posts and replies' })}. Search still finds them.`}
        </Notice>
      )}
      <Card style={{ overflow: 'clip' }}>
        <EntryBar>
          <strong role="status">{summary()}</strong>
          <ReadingProgress reading={reading} />
          <Box sx={keys}>
            <Key>j</Key> <Key>k</Key> move &ensp;<Key>o</Key> open &ensp;<Key>d</Key> delete
          </Box>
        </EntryBar>
        {total > 0 && <Stream timelines={timelines} newCount={newCount} />}
        {total === 0 && undated === 0 && reading.isWhole && (
          <Empty title="Nothing has been posted yet">
            Posts, events and replies will show here as they come in.
          </Empty>
        )}
      </Card>
    </Page>
  );
}
