import { Box, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useIsPrinting } from '../../../hooks/useIsPrinting.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { isPost, type Entry } from '../core/entry.ts';
import type { Profile } from '../core/people.ts';
import { EntryItem } from '../entries/EntryItem.tsx';
import { Empty, EntryBar, EntryList } from '../entries/EntryList.tsx';
import { ShowMore, useShownCount } from '../entries/ShowMore.tsx';
import { Tick, type Ticks } from '../entries/ticks.tsx';
import { WholeText } from '../entries/WholeText.tsx';
import { ReadingProgress, RefreshButton } from '../ReadingProgress.tsx';
import type { Reading } from '../useReading.ts';
import { isEvent } from './measures.ts';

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
  const [onScreen, show] = useShownCount(title, useLocation().pathname);
  const shown = useIsPrinting() ? entries.length : onScreen;
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} style={{ overflow: 'clip' }}>
      <EntryBar>
        <Typography id={titleId} variant="h3" component="h2">
          {title}
        </Typography>
        <Typography color="textSecondary" sx={{ flex: '1 1 200px', fontSize: 'body2.fontSize' }}>
          {note}
        </Typography>
        {aside}
      </EntryBar>
      {entries.length === 0 ? (
        empty
      ) : (
        <EntryList>
          {entries.slice(0, shown).map((entry) => (
            <EntryItem
              key={entry.key}
              entry={entry}
              among={entries}
              tick={tickFor?.(entry)}
              hidesAuthor={!tickFor}
            >
              <WholeText entry={entry} />
            </EntryItem>
          ))}
        </EntryList>
      )}
      <ShowMore shown={shown} total={entries.length} onShow={show} />
    </Card>
  );
}

export function TheirEntries({ profile, reading }: { profile: Profile; reading: Reading }): ReactElement {
  const { theirs: entries, account } = profile;
  const translate = useTranslate();
  const events = entries.filter(isEvent).length;
  const replies = entries.filter(isReply).length;
  const counts = {
    posts: translate('find.person.posts', { count: entries.length - events - replies }),
    replies: translate('find.person.replies', { count: replies }),
    events: translate('find.person.events', { count: events }),
  };
  return (
    <Section
      title={translate('find.person.posted')}
      note={translate(replies > 0 ? 'find.person.countsWithReplies' : 'find.person.counts', counts)}
      entries={entries}
      aside={
        <Box
          sx={{
            display: 'flex',
            displayPrint: 'none',
            alignItems: 'center',
            gap: 1,
            ml: 'auto',
            my: -0.75,
            mr: -1,
          }}
        >
          <ReadingProgress reading={reading} />
          <RefreshButton reading={reading} />
        </Box>
      }
      empty={
        reading.isWhole && (
          <Empty title={translate('find.person.nothing')}>
            {translate(account ? 'find.person.nothingDetail' : 'find.person.nothingSigned')}
          </Empty>
        )
      }
    />
  );
}

export function ByNameOnly({ entries, ticks }: { entries: Entry[]; ticks: Ticks }): ReactElement {
  const translate = useTranslate();
  const canBeTicked = (entry: Entry): boolean => isPost(entry) || isEvent(entry);
  const hasTicks = entries.some(canBeTicked);
  return (
    <Section
      title={translate('find.person.namesakes')}
      note={translate(hasTicks ? 'find.person.tickNamesakes' : 'find.person.mayBeOthers')}
      entries={entries}
      tickFor={(entry) =>
        hasTicks
          ? canBeTicked(entry) && <Tick entry={entry} isTicked={ticks.has(entry)} onToggle={ticks.toggle} />
          : undefined
      }
    />
  );
}
