import { useMemo } from 'react';
import { useLagging } from '../../../hooks/useLagging.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import type { Shelf } from '../core/Corpus.ts';
import { isBetween, type Entry } from '../core/entry.ts';
import { everyList, noList } from '../core/listKinds.ts';
import { countsOf, firstOf, inOrder, narrowed, type Counts, type Matches } from '../core/matches.ts';
import { leadSearch, wordSearch, type Search } from '../core/search.ts';
import type { Term } from '../core/terms.ts';
import { DRAWN_FIRST } from '../entries/ShowMore.tsx';
import { useReading, type Reading } from '../useReading.ts';
import type { Criteria } from './useCriteria.ts';

interface Question extends Pick<Criteria, 'list' | 'from' | 'to'> {
  search: Search;
}

type Found = ReadonlyMap<Declaration, Matches>;

export interface Answer {
  /** Names the query and its filters. */
  scope: string;
  terms: Term[];
  reading: Reading;
  /** Always of the latest query. */
  counts: Counts;
  /** The first few results, while `settled` is still of the query before. Otherwise none. */
  first: Entry[];
  /** It follows a new query a moment later, so that a key is answered before every result is sorted and drawn. */
  settled: { found: Found; results: Entry[]; terms: Term[] };
  /** Every result of the latest query, newest first. */
  all: () => Entry[];
}

const find = (shelves: Shelf[], { search, from, to }: Question): Found =>
  new Map(
    shelves.map(({ declaration, entries }) => {
      const matches = search.in(entries);
      return [declaration, from || to ? narrowed(matches, isBetween(from, to)) : matches];
    }),
  );

const listsOf = (found: Found, { list }: Question): Matches[] =>
  [...found].flatMap(([{ name }, matches]) => (list === '' || list === name ? [matches] : []));

export function useAnswer({ q: typed, list, from, to, lead }: Criteria): Answer {
  const q = typed.trim();
  const search = useMemo(() => (lead && q ? leadSearch(q) : wordSearch(q)), [q, lead]);
  const reading = useReading(search.terms.length > 0 ? everyList : noList, q);
  const { shelves } = reading;

  const latest = useMemo(() => ({ search, list, from, to }), [search, list, from, to]);
  const earlier = useLagging(latest);
  const settled = useMemo(() => {
    const found = find(shelves, earlier);
    return { found, results: inOrder(listsOf(found, earlier)), terms: earlier.search.terms };
  }, [shelves, earlier]);
  const isSettled = earlier === latest;
  const lists = useMemo(
    () => listsOf(isSettled ? settled.found : find(shelves, latest), latest),
    [shelves, isSettled, settled, latest],
  );

  return {
    scope: JSON.stringify([q, list, from, to, lead]),
    terms: search.terms,
    reading,
    counts: countsOf(lists),
    first: isSettled ? [] : firstOf(lists, DRAWN_FIRST),
    settled,
    all: () => (isSettled ? settled.results : inOrder(lists)),
  };
}
