import { Box, Button } from '@mui/material';
import { Fragment, useEffect, useMemo, useState, type ReactElement } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useTranslate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { formatTime } from '../../../ui/dates.ts';
import { Key } from '../../../ui/Key.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';
import { joined, newestFirst, withReplies } from '../core/entry.ts';
import { isAuthored } from '../core/listKinds.ts';
import { Empty, EntryBar } from '../entries/EntryList.tsx';
import { useShownCount } from '../entries/ShowMore.tsx';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress, RefreshButton } from '../ReadingProgress.tsx';
import { useReading, type Reading } from '../useReading.ts';
import { StreamFilters, useStreamFilter } from './filters.tsx';
import { isSeen } from './seen.ts';
import { Stream } from './Stream.tsx';
import { useSeen } from './useSeen.ts';

/** For so long after a read, "Nothing new" is taken to be true. */
const CURRENT_FOR_MS = 30_000;

const KEYS = [
  { letters: ['j', 'k'], does: 'find.activity.move' },
  { letters: ['o'], does: 'find.activity.open' },
  { letters: ['d'], does: 'find.activity.delete' },
] as const;

const keys = {
  ml: 'auto',
  display: 'flex',
  gap: 1.5,
  color: 'text.secondary',
  fontSize: 'body2.fontSize',
  '@media (hover: none), (max-width: 599px)': { display: 'none' },
};

/** When the oldest of the lists was read, and whether that was on this visit and just now. */
function useFreshness({ corpus, lists }: Reading): { readAt: number; isCurrent: boolean } {
  const navigation = useNavigationType();
  // Coming back from a record is the same visit, and costs the platform nothing.
  const [isReturn] = useState(navigation === NavigationType.Pop);
  useEffect(() => {
    if (!isReturn) void corpus.read(isAuthored, 0);
  }, [corpus, isReturn]);

  const readAt = Math.min(...lists.map(({ readAt = 0 }) => readAt));
  const [outdated, setOutdated] = useState(readAt);
  useEffect(() => {
    const timer = setTimeout(() => setOutdated(readAt), CURRENT_FOR_MS);
    return () => clearTimeout(timer);
  }, [readAt]);
  return { readAt, isCurrent: readAt !== outdated && !lists.some(({ isStale }) => isStale) };
}

/** Reports are not here: a report's place among someone's posts could point to its author. */
export function ActivityPage(): ReactElement {
  const translate = useTranslate();
  const reading = useReading(isAuthored);
  const { lists, isReading, isWhole } = reading;
  const { readAt, isCurrent } = useFreshness(reading);
  const { before, markSeen, dismiss } = useSeen(reading);
  const filter = useStreamFilter();
  const { admits, values } = filter;
  const [shown, show] = useShownCount('stream', JSON.stringify(values));

  // What is new comes first, though something newer may have been seen on a visit that did not reach it.
  const { entries, newCount, undated } = useMemo(() => {
    const all = joined(lists.map(({ entries }) => withReplies(entries)));
    const dated = all.filter(({ time }) => time !== 0).sort(newestFirst);
    const wanted = dated.filter(admits);
    const unseen = before ? wanted.filter((entry) => !isSeen(before, entry)) : [];
    const seen = before ? wanted.filter((entry) => isSeen(before, entry)) : wanted;
    return { entries: unseen.concat(seen), newCount: unseen.length, undated: all.length - dated.length };
  }, [lists, before, admits]);

  // While lists arrive, an entry may be drawn only for a moment.
  useEffect(() => {
    if (!isReading) markSeen(entries.slice(0, shown));
  }, [markSeen, entries, shown, isReading]);

  function summary(): string {
    if (newCount > 0) return translate('find.activity.new', { count: newCount });
    if (!before || !isWhole || filter.isOn) return translate('find.activity.newest');
    if (isCurrent) return translate('find.activity.nothingNew');
    return translate('find.activity.readAt', { time: formatTime(new Date(readAt).toISOString()) });
  }

  return (
    <Page title={translate('find.activity.title')} actions={<RefreshButton reading={reading} />}>
      <Gaps reading={reading} sx={{ mb: 1.5 }} />
      {undated > 0 && (
        <Notice tone="gray" role="none" sx={{ mb: 1.5 }}>
          {translate('find.activity.undated', { count: undated })}
        </Notice>
      )}
      <Card style={{ overflow: 'clip' }}>
        <StreamFilters {...filter} />
        <EntryBar>
          <strong role="status">{summary()}</strong>
          {newCount > shown && !isReading && (
            <Button size="small" onClick={() => dismiss(entries)}>
              {translate('find.activity.markAll')}
            </Button>
          )}
          <ReadingProgress reading={reading} />
          <Box sx={keys}>
            {KEYS.map(({ letters, does }) => (
              <span key={does}>
                {letters.map((letter) => (
                  <Fragment key={letter}>
                    <Key>{letter}</Key>{' '}
                  </Fragment>
                ))}
                {translate(does)}
              </span>
            ))}
          </Box>
        </EntryBar>
        {entries.length > 0 && <Stream entries={entries} newCount={newCount} shown={shown} onShow={show} />}
        {entries.length === 0 && filter.isOn && isWhole && (
          <Empty
            title={translate(
              values.to && values.from > values.to ? 'list.backwards' : 'find.activity.noMatch',
            )}
          >
            {translate('list.empty.removeFilter')}
          </Empty>
        )}
        {entries.length + undated === 0 && !filter.isOn && isWhole && (
          <Empty title={translate('find.activity.empty')}>{translate('find.activity.emptyDetail')}</Empty>
        )}
      </Card>
    </Page>
  );
}
