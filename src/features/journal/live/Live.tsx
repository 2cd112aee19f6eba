import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Changes } from '../../../dataProvider/journal/news.ts';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { isJournalResource } from '../../../dataProvider/journal/withJournal.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { number } from '../../../dataProvider/values.ts';
import type { Teamwork } from '../../../hooks/teamwork.ts';
import { useApi } from '../../../hooks/useApi.ts';
import { useWindowEvent } from '../../../hooks/useWindowEvent.ts';
import { declarationOf, resources } from '../../../resources/index.ts';
import { refreshList } from '../../../views/writes/cache.ts';
import { useOnWrites } from '../../../views/writes/useOnWrites.ts';
import { Poll } from './Poll.ts';
import { Refresher } from './Refresher.ts';

const ALSO_CHANGED: Record<string, string[]> = { cases: [REPORTS], history: ['history-jobs'] };

function changedBy({ resources: named, entries }: Changes): Set<string> {
  // An account takes its posts with it, and a university its admins.
  const reachesOthers = entries.some(
    ({ resource, action }) =>
      (action === 'delete' || action === 'update') && declarationOf(resource)?.texts.deleteWarning,
  );
  return new Set([
    ...named.flatMap((resource) => [resource, ...(ALSO_CHANGED[resource] ?? [])]),
    ...(reachesOthers ? resources.map(({ name }) => name) : []),
  ]);
}

/** Where the journal stood when the rows on screen were read. */
function oldestPosition(client: QueryClient): number | undefined {
  const pages = client.getQueriesData<{ data?: Row[] }>({
    predicate: ({ queryKey }) => queryKey[1] === 'getList',
  });
  const positions = pages.flatMap(([, page]) => number(page?.data?.[0]?.journalPosition) ?? []);
  return positions.length > 0 ? Math.min(...positions) : undefined;
}

const readAgain = (client: QueryClient, resource: string): Promise<void> =>
  isJournalResource(resource)
    ? client.invalidateQueries({ queryKey: [resource] })
    : refreshList(client, resource);

/** Polls while the tab is in view, and reads again whatever has changed. */
export function Live({ onStart }: { onStart: (teamwork: Teamwork) => void }): null {
  const api = useApi();
  const client = useQueryClient();
  const [poll] = useState(() => new Poll(api.getNews, oldestPosition(client)));
  const [refresher] = useState(() => new Refresher((resource) => readAgain(client, resource)));

  useOnWrites(() => refresher.refreshAll(['history', 'history-jobs']));
  useEffect(() => poll.subscribe((changes) => refresher.refreshAll(changedBy(changes))), [poll, refresher]);
  useWindowEvent('pagehide', () => poll.giveBack());
  useWindowEvent('keydown', poll.noteActivity);
  useWindowEvent('pointerdown', poll.noteActivity);
  useWindowEvent('pointermove', poll.noteActivity);
  useWindowEvent('wheel', poll.noteActivity);

  useEffect(() => {
    const watch = (): void => poll.setAwake(!document.hidden);
    onStart(poll);
    watch();
    document.addEventListener('visibilitychange', watch);
    return () => {
      document.removeEventListener('visibilitychange', watch);
      poll.setAwake(false);
    };
  }, [onStart, poll]);
  return null;
}
