import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { joined, newestFirst } from '../core/entry.ts';
import { isAuthored } from '../core/listKinds.ts';
import { watchSearch } from '../core/search.ts';
import { EntryBar, EntryList } from '../entries/EntryList.tsx';
import { ShowMore, useShownCount } from '../entries/ShowMore.tsx';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { useReading, verdict } from '../useReading.ts';
import { Result } from './Result.tsx';

/** What an entry of the watchlist would flag, among the posts that search has read. */
export function WatchPreview(props: SlotProps['watchPreview']): ReactElement {
  const translate = useTranslate();
  const entry = useDeferredValue(props.entry);
  const search = useMemo(() => watchSearch(entry), [entry]);
  const reading = useReading(isAuthored, entry);
  const results = useMemo(
    () => joined(reading.lists.map(({ entries }) => search.in(entries))).sort(newestFirst),
    [reading.lists, search],
  );
  const [shown, show] = useShownCount('preview', entry);
  return (
    <Card
      as="section"
      aria-label={translate('flags.list.preview')}
      sx={{ maxHeight: 420, overflow: 'auto', '.title': { display: 'inline-block', minHeight: 24 } }}
    >
      <EntryBar style={{ position: 'static' }}>
        <strong role="status">
          {results.length > 0 && reading.hasArrived
            ? translate('flags.list.wouldMatch', { count: results.length })
            : verdict(results.length, reading)}
        </strong>
        <div className="aside">
          <ReadingProgress reading={reading} />
        </div>
      </EntryBar>
      <Gaps reading={reading} sx={{ m: 1 }} />
      {results.length > 0 && (
        <EntryList aria-label={translate('find.results')}>
          {results.slice(0, shown).map((result) => (
            <Result
              key={result.key}
              entry={result}
              among={results}
              terms={search.terms}
              isTicked={false}
              onToggle={undefined}
            />
          ))}
        </EntryList>
      )}
      <ShowMore shown={shown} total={results.length} onShow={show} />
    </Card>
  );
}
