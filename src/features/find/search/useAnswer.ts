import { useDeferredValue, useMemo } from 'react';
import type { Declaration } from '../../../resources/declaration.ts';
import { typedLead } from '../../../text/leads.ts';
import type { Term } from '../../../text/terms.ts';
import { isBetween, joined, newestFirst, type Entry } from '../core/entry.ts';
import { everyList, noList } from '../core/listKinds.ts';
import { leadSearch, wordSearch } from '../core/search.ts';
import { useReading, type Reading } from '../useReading.ts';
import type { Criteria } from './useCriteria.ts';

export interface Answer {
  /** Names the query and its filters. */
  scope: string;
  terms: Term[];
  /** As it is written, if the search is for one. */
  lead: string | undefined;
  reading: Reading;
  /** Of every list, whichever is chosen. */
  counts: ReadonlyMap<Declaration, number>;
  /** Newest first. */
  results: Entry[];
  /** The lists that were searched with rows or replies unread. */
  partlyRead: Declaration[];
}

/** It follows the criteria a moment later, so that a key never waits for a search. */
export function useAnswer(criteria: Criteria): Answer {
  const scope = useDeferredValue(JSON.stringify({ ...criteria, q: criteria.q.trim() }));
  const { q, list, from, to, lead } = useMemo(() => JSON.parse(scope) as Criteria, [scope]);
  const search = useMemo(() => (lead && q ? leadSearch(q) : wordSearch(q)), [q, lead]);
  const reading = useReading(search.terms.length > 0 ? everyList : noList, q);
  const { lists } = reading;

  const found = useMemo(() => {
    const isInRange = isBetween(from, to);
    const all = lists.map((state) => ({ ...state, matches: search.in(state.entries).filter(isInRange) }));
    const chosen = all.filter(({ declaration }) => list === '' || list === declaration.name);
    return {
      counts: new Map(all.map(({ declaration, matches }) => [declaration, matches.length])),
      results: joined(chosen.map(({ matches }) => matches)).sort(newestFirst),
      partlyRead: chosen
        .filter(({ readAt, error, withUnreadReplies }) => !readAt || error || withUnreadReplies.length > 0)
        .map(({ declaration }) => declaration),
    };
  }, [lists, search, list, from, to]);
  return { scope, terms: search.terms, lead: lead || typedLead(q) ? q : undefined, reading, ...found };
}
