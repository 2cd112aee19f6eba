import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { SelectionToolbar } from '../../../jobs/SelectionToolbar.tsx';
import { grouped } from '../../../i18n/index.ts';
import { counted } from '../../../ui/words.ts';
import { isPost } from '../core/entry.ts';
import { Empty } from '../entries/Empty.tsx';
import { EntryBar } from '../entries/EntryBar.ts';
import { EntryList } from '../entries/EntryList.ts';
import { ShowMore } from '../entries/ShowMore.tsx';
import { useShownCount } from '../entries/useShownCount.ts';
import { useTicks } from '../entries/useTicks.ts';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { verdict } from '../verdict.ts';
import { PostsConfirmation } from './PostsConfirmation.tsx';
import { Result } from './Result.tsx';
import type { Answer } from './useAnswer.ts';

interface ResultsProps {
  answer: Answer;
  note: string;
  /** The way back from filters, when there are some. */
  widen: ReactNode;
}

export function Results({ answer, note, widen }: ResultsProps): ReactElement {
  const { scope, terms, reading, counts, first, settled } = answer;
  const { total, posts, inReplies } = counts;
  const { results } = settled;
  const ticks = useTicks(scope);
  const [shown, show] = useShownCount('results', scope);
  const selected = ticks.among(results);
  const hasTicks = posts + inReplies > 0;
  // The last query's results hold the places under the first few, so that the list does not blink at each key.
  const rest = results.slice(first.length, Math.min(shown, total)).filter((entry) => !first.includes(entry));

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
        {selected.filter(isPost).length < posts && (
          <Button size="small" onClick={() => ticks.replace([...selected, ...answer.all().filter(isPost)])}>
            {`Select all ${grouped(posts)}`}
          </Button>
        )}
        {posts > 0 && inReplies > 0 && (
          <small>
            {`Leaves out ${counted(inReplies, { one: 'thread that matches', many: 'threads that match' })} only in a reply`}
          </small>
        )}
        <div className="aside">
          <ReadingProgress reading={reading} />
          {widen}
        </div>
      </EntryBar>
      {total > 0 && (
        <EntryList aria-label="Results">
          {[...first, ...rest].map((result, index) => (
            <Result
              key={result.key}
              entry={result}
              terms={index < first.length ? terms : settled.terms}
              isTicked={ticks.has(result)}
              onToggle={hasTicks ? ticks.toggle : undefined}
            />
          ))}
        </EntryList>
      )}
      {total === 0 && reading.isWhole && (
        <Empty title="Every list was read">
          {widen ? 'Clear the filters to search more widely.' : 'Try fewer words, or a part of one.'}
        </Empty>
      )}
      <ShowMore shown={shown} total={Math.min(total, results.length)} onShow={show} />
    </>
  );
}
