import { Box, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Card } from '../../../ui/Card.tsx';
import { counted } from '../../../ui/words.ts';
import { isPost, type Entry } from '../core/entry.ts';
import { Empty } from '../entries/Empty.tsx';
import { EntryBar } from '../entries/EntryBar.ts';
import { EntryItem } from '../entries/EntryItem.tsx';
import { EntryList } from '../entries/EntryList.ts';
import { ShowMore } from '../entries/ShowMore.tsx';
import { Tick } from '../entries/Tick.tsx';
import { useShownCount } from '../entries/useShownCount.ts';
import type { Ticks } from '../entries/useTicks.ts';
import { WholeText } from '../entries/WholeText.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { RefreshButton } from '../RefreshButton.tsx';
import type { Reading } from '../useReading.ts';
import { isEvent } from './measures.ts';

export const POSTS = { one: 'post', many: 'posts' };
export const EVENTS = { one: 'event', many: 'events' };
const REPLIES = { one: 'reply', many: 'replies' };

const isReply = ({ reply }: Entry): boolean => reply !== undefined;

interface SectionProps {
  title: string;
  note: string;
  entries: Entry[];
  tickFor?: (entry: Entry) => ReactNode;
  aside?: ReactNode;
  empty?: ReactNode;
}

function Section({ title, note, entries, tickFor, aside, empty }: SectionProps): ReactElement {
  const [shown, show] = useShownCount(title, useLocation().pathname);
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} style={{ overflow: 'clip' }}>
      <EntryBar>
        <Typography id={titleId} variant="h3" component="h2">
          {title}
        </Typography>
        <Typography color="textSecondary" sx={{ flex: '1 1 200px', fontSize: '0.8125rem' }}>
          {note}
        </Typography>
        {aside}
      </EntryBar>
      {entries.length === 0 ? (
        empty
      ) : (
        <EntryList>
          {entries.slice(0, shown).map((entry) => (
            <EntryItem key={entry.key} entry={entry} tick={tickFor?.(entry)} hidesAuthor={!tickFor}>
              <WholeText entry={entry} />
            </EntryItem>
          ))}
        </EntryList>
      )}
      <ShowMore shown={shown} total={entries.length} onShow={show} />
    </Card>
  );
}

export function TheirEntries({ entries, reading }: { entries: Entry[]; reading: Reading }): ReactElement {
  const events = entries.filter(isEvent).length;
  const replies = entries.filter(isReply).length;
  const counts = [
    counted(entries.length - events - replies, POSTS),
    counted(replies, REPLIES),
    counted(events, EVENTS),
  ];
  return (
    <Section
      title="What they posted"
      note={`${counts.join(', ')}.${replies > 0 ? ' Replies cannot be deleted through the API.' : ''}`}
      entries={entries}
      aside={
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, ml: 'auto', my: -0.75, mr: -1 }}>
          <ReadingProgress reading={reading} />
          <RefreshButton reading={reading} />
        </Box>
      }
      empty={reading.isWhole && <Empty title="Nothing posted">No post, reply or event is theirs.</Empty>}
    />
  );
}

export function ByNameOnly({ entries, ticks }: { entries: Entry[]; ticks: Ticks }): ReactElement {
  const canBeTicked = (entry: Entry): boolean => isPost(entry) || isEvent(entry);
  const hasTicks = entries.some(canBeTicked);
  return (
    <Section
      title="Same name only"
      note={`These carry only a name, so they may be someone else’s.${hasTicks ? ' Tick any that should be removed too.' : ''}`}
      entries={entries}
      tickFor={(entry) =>
        hasTicks
          ? canBeTicked(entry) && <Tick entry={entry} isTicked={ticks.has(entry)} onToggle={ticks.toggle} />
          : undefined
      }
    />
  );
}
