import { use, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { resourcesOf } from '../../resources/index.ts';
import { Corpus, type ListState } from './core/Corpus.ts';
import { CorpusContext } from './CorpusProvider.tsx';

/** A colleague's job changes a list again and again, so a stale one is left to settle first. */
const STALE_PAUSE_MS = 2000;

export const isPending = ({ readAt, error }: ListState): boolean => readAt === undefined && !error;

export interface Reading {
  corpus: Corpus;
  lists: ListState[];
  isReading: boolean;
  /** No list is still being read for the first time. */
  hasArrived: boolean;
  /** Every list and every reply was read, so what was not found is not there. */
  isWhole: boolean;
  refresh: () => void;
}

/**
 * The lists that `isWanted` picks, as they arrive. It must be a stable function.
 * They are read again if they have aged by the time that `occasion` changes, as for a new query.
 */
export function useReading(isWanted: (list: Declaration) => boolean, occasion?: unknown): Reading {
  const api = useApi();
  const { role } = useAdmin();
  const corpus = use(CorpusContext)(() => new Corpus(api, resourcesOf(role)));
  const all = useSyncExternalStore(corpus.subscribe, corpus.getLists);
  const lists = useMemo(() => all.filter(({ declaration }) => isWanted(declaration)), [all, isWanted]);

  useEffect(() => void corpus.read(isWanted), [corpus, isWanted, occasion]);

  const isStale = lists.some(({ isStale, progress }) => isStale && !progress);
  useEffect(() => {
    if (!isStale) return;
    const timer = setTimeout(() => void corpus.read(isWanted, Infinity), STALE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [corpus, isWanted, isStale]);

  const isReading = lists.some((list) => isPending(list) || list.progress || list.replyProgress);
  return {
    corpus,
    lists,
    isReading,
    hasArrived: !lists.some(isPending),
    isWhole: !isReading && lists.every(({ error, withUnreadReplies }) => !error && !withUnreadReplies.length),
    refresh: () => void corpus.read(isWanted, 0),
  };
}

/** It says "Nothing found" only when everything was read. */
export function verdict(count: number, { isReading, isWhole, hasArrived }: Reading): string {
  if (count > 0) return translate(hasArrived ? 'find.found' : 'find.foundSoFar', { count });
  if (isWhole) return translate('find.nothing');
  return translate(isReading ? 'find.searching' : 'find.noneRead');
}
