import { Box } from '@mui/material';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { SelectionToolbar } from '../../../jobs/SelectionToolbar.tsx';
import { Button } from '../../../ui/Button.tsx';
import { counted, grouped } from '../../../ui/words.ts';
import { isPost, type Entry } from '../core/entry.ts';
import type { Term } from '../core/terms.ts';
import { Empty } from '../entries/Empty.tsx';
import { EntryBar } from '../entries/EntryBar.ts';
import { EntryList } from '../entries/EntryList.ts';
import { ShowMore } from '../entries/ShowMore.tsx';
import { useShownCount } from '../entries/useShownCount.ts';
import { useTicks } from '../entries/useTicks.ts';
import { ReadingProgress } from '../ReadingProgress.tsx';
import type { Reading } from '../useReading.ts';
import { verdict } from '../verdict.ts';
import { PostsConfirmation } from './PostsConfirmation.tsx';
import { Result } from './Result.tsx';

interface ResultsProps {
  /** Names the query and its filters. The selection ends when it changes. */
  scope: string;
  /** `results` are then only the first few, and nothing is offered that needs them all. */
  isJustAsked: boolean;
  results: Entry[];
  total: number;
  terms: Term[];
  reading: Reading;
  note: string;
  /** The way back from filters, when there are some. */
  widen: ReactNode;
}

export function Results({
  scope,
  isJustAsked,
  results,
  total,
  terms,
  reading,
  note,
  widen,
}: ResultsProps): ReactElement {
  const ticks = useTicks(scope);
  const [shown, show] = useShownCount('results', scope);
  const posts = useMemo(() => results.filter(isPost), [results]);
  const inRepliesOnly = useMemo(() => results.filter(({ reply }) => reply).length, [results]);
  const selected = ticks.among(results);
  const hasTicks = posts.length + inRepliesOnly > 0;

  return (
    <>
      <EntryBar>
        <span role="status">
          <strong>{verdict(total, reading)}</strong> {note}
        </span>
        {selected.length > 0 && (
          <SelectionToolbar
            targets={selected}
            onUnselect={() => ticks.replace([])}
            Confirmation={PostsConfirmation}
          />
        )}
        {!isJustAsked && !posts.every(ticks.has) && (
          <Button size="small" onClick={() => ticks.replace([...selected, ...posts])}>
            {`Select all ${grouped(posts.length)}`}
          </Button>
        )}
        {!isJustAsked && posts.length > 0 && inRepliesOnly > 0 && (
          <Box component="span" sx={{ color: 'text.secondary', fontSize: '0.8125rem' }}>
            {`Leaves out ${counted(inRepliesOnly, { one: 'thread that matches', many: 'threads that match' })} only in a reply`}
          </Box>
        )}
        <div className="aside">
          <ReadingProgress reading={reading} />
          {widen}
        </div>
      </EntryBar>
      {results.length > 0 && (
        <EntryList aria-label="Results">
          {results.slice(0, shown).map((result) => (
            <Result
              key={result.key}
              entry={result}
              terms={terms}
              isTicked={ticks.has(result)}
              onToggle={hasTicks ? ticks.toggle : undefined}
            />
          ))}
        </EntryList>
      )}
      {results.length === 0 && reading.isWhole && (
        <Empty title="Every list was read">
          {widen ? 'Clear the filters to search more widely.' : 'Try fewer words, or a part of one.'}
        </Empty>
      )}
      <ShowMore shown={shown} total={results.length} onShow={show} />
    </>
  );
}
