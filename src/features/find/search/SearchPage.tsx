import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Page } from '../../../ui/Page.tsx';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import { isBetween, joined, newestFirst, newestOf, sizeOf, type Entry } from '../core/entry.ts';
import { everyList, noList } from '../core/listKinds.ts';
import { leadSearch, wordSearch } from '../core/search.ts';
import { Empty } from '../entries/Empty.tsx';
import { DRAWN_FIRST } from '../entries/ShowMore.tsx';
import { Gaps } from '../Gaps.tsx';
import { RefreshButton } from '../RefreshButton.tsx';
import { useReading } from '../useReading.ts';
import { RESULTS } from '../verdict.ts';
import { resultColumns } from './resultColumns.ts';
import { Results } from './Results.tsx';
import { SearchForm } from './SearchForm.tsx';
import { useCriteria } from './useCriteria.ts';

const inOrder = (lists: Entry[][]): Entry[] => joined(lists).sort(newestFirst);

export function SearchPage(): ReactElement {
  const [criteria, change] = useCriteria();
  const { list, from, to, lead } = criteria;
  const q = criteria.q.trim();
  const search = useMemo(() => (lead && q ? leadSearch(q) : wordSearch(q)), [q, lead]);
  const isAsked = search.terms.length > 0;
  const reading = useReading(isAsked ? everyList : noList, q);

  const found = useMemo(
    () =>
      new Map(
        reading.shelves.map(({ declaration, entries }) => {
          const matches = search.in(entries);
          return [declaration, from || to ? matches.filter(isBetween(from, to)) : matches];
        }),
      ),
    [reading.shelves, search, from, to],
  );

  const scope = JSON.stringify([q, list, from, to, lead]);
  // The count and the first results are painted at once, and all else follows a frame later.
  const isJustAsked = useDeferredValue(scope) !== scope;
  const lists = useMemo(
    () => [...found].flatMap(([{ name }, matches]) => (list === '' || list === name ? [matches] : [])),
    [found, list],
  );
  const results = useMemo(
    () => (isJustAsked ? newestOf(lists, DRAWN_FIRST) : inOrder(lists)),
    [lists, isJustAsked],
  );
  const total = sizeOf(lists);
  const counted = useDeferredValue(found);
  const hasActions = useDeferredValue(isAsked);
  const isNarrowed = Boolean(list || from || to || lead);
  const widen = isNarrowed && (
    <Button size="small" onClick={() => change({ list: '', from: '', to: '', lead: '' })}>
      Clear Filters
    </Button>
  );
  const actions = hasActions && (
    <>
      <RefreshButton reading={reading} />
      {total > 0 && reading.hasArrived && (
        <ExportSlot
          isPageAction
          title="Search results"
          noun={RESULTS}
          fields={resultColumns}
          rows={isJustAsked ? () => Promise.resolve(inOrder(lists)) : results}
        />
      )}
    </>
  );
  return (
    <Page title="Search" actions={actions}>
      <Card style={{ overflow: 'clip' }}>
        <SearchForm criteria={criteria} found={counted} onChange={change} />
        <Gaps reading={reading} sx={{ mx: 1.75, mt: 1 }} />
        {isAsked ? (
          <Results
            scope={scope}
            isJustAsked={isJustAsked}
            results={results}
            total={total}
            terms={search.terms}
            reading={reading}
            note={lead && 'with exactly this in their text'}
            widen={widen}
          />
        ) : (
          <Empty title="Search every word of every list">
            Words match in any order and in part, and quotes make a phrase. A phone number matches however it
            is written.
          </Empty>
        )}
      </Card>
    </Page>
  );
}
