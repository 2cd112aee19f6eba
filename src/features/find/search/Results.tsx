import { Button } from '@mui/material';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useTranslate } from '../../../i18n/index.ts';
import { SelectionToolbar } from '../../../jobs/SelectionToolbar.tsx';
import { isPost, recordsOf } from '../core/entry.ts';
import { countThreadsByReply } from '../core/search.ts';
import { Empty, EntryBar, EntryList } from '../entries/EntryList.tsx';
import { ShowMore, useShownCount } from '../entries/ShowMore.tsx';
import { useTicks } from '../entries/ticks.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { useNotesAndCases } from '../useNotesAndCases.ts';
import { verdict } from '../useReading.ts';
import { NotesAndCases } from './NotesAndCases.tsx';
import { PostsConfirmation, TickedResults } from './PostsConfirmation.tsx';
import { Result } from './Result.tsx';
import type { Answer } from './useAnswer.ts';

const FIRST_OF_JOURNAL = 10;
const MOST_OF_JOURNAL = 1000;

interface ResultsProps {
  answer: Answer;
  note: string;
  /** The way back from filters, when there are some. */
  widen: ReactNode;
}

export function Results({ answer, note, widen }: ResultsProps): ReactElement {
  const translate = useTranslate();
  const { scope, terms, lead, reading, results } = answer;
  const ticks = useTicks(scope);
  const [shown, show] = useShownCount('results', scope);
  const { posts, threadsByReply } = useMemo(
    () => ({ posts: results.filter(isPost), threadsByReply: countThreadsByReply(results) }),
    [results],
  );
  const ticked = ticks.among(results);
  const [wholeFor, setWholeFor] = useState<string>();
  const isJournalWhole = wholeFor === scope;
  // The address follows once typing stops. The filters are of the platform's lists, and leave the journal out.
  const settled = useSearchParams()[0].get('q')?.trim() ?? '';
  const inJournal = useNotesAndCases(
    widen ? '' : settled,
    isJournalWhole ? MOST_OF_JOURNAL : FIRST_OF_JOURNAL,
  );
  const foundInJournal = inJournal.reduce((sum, { total }) => sum + total, 0);
  const hasTicks = posts.length + threadsByReply > 0;

  return (
    <>
      <EntryBar>
        <span role="status">
          <strong>{verdict(results.length || foundInJournal, reading)}</strong> {note}
        </span>
        {ticked.length > 0 && (
          <TickedResults value={{ ticked, terms, lead }}>
            <SelectionToolbar
              targets={recordsOf(ticked)}
              onUnselect={() => ticks.replace([])}
              Confirmation={PostsConfirmation}
            />
          </TickedResults>
        )}
        {ticked.filter(isPost).length < posts.length && (
          <Button size="small" onClick={() => ticks.replace([...ticked, ...posts])}>
            {translate('find.search.selectAll', { count: posts.length })}
          </Button>
        )}
        {posts.length > 0 && threadsByReply > 0 && (
          <small>{translate('find.search.leavesOut', { count: threadsByReply })}</small>
        )}
        <div className="aside">
          <ReadingProgress reading={reading} />
          {widen}
        </div>
      </EntryBar>
      {results.length > 0 && (
        <EntryList aria-label={translate('find.results')}>
          {results.slice(0, shown).map((result) => (
            <Result
              key={result.key}
              entry={result}
              among={results}
              terms={terms}
              isTicked={ticks.has(result)}
              onToggle={hasTicks ? ticks.toggle : undefined}
            />
          ))}
        </EntryList>
      )}
      {results.length + foundInJournal === 0 && reading.isWhole && (
        <Empty title={translate('find.search.allRead')}>
          {translate(widen ? 'find.search.widen' : 'find.search.fewer')}
        </Empty>
      )}
      <ShowMore shown={shown} total={results.length} onShow={show} />
      <NotesAndCases
        groups={inJournal}
        terms={terms}
        onMore={isJournalWhole ? undefined : () => setWholeFor(scope)}
      />
    </>
  );
}
