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
import { patchRow, refreshList } from '../../../views/writes/cache.ts';
import { useOnWrites } from '../../../views/writes/useOnWrites.ts';
import { Poll } from './Poll.ts';
import { Refresher } from './Refresher.ts';

const LONGEST_REST_MS = 15_000;
const ALSO_CHANGED: Record<string, string[]> = {
  cases: [REPORTS, 'colleagues', 'case-categories'],
  notes: ['cases'],
  history: ['history-jobs', 'cases', 'flags'],
  watchlist: [REPORTS],
};

function changedBy({ resources: named, entries }: Changes): Set<string> {
  // An account takes its posts with it, and a university its admins.
  const reachesOthers = entries.some(
    ({ resource, action }) =>
      (action === 'delete' || action === 'update') && declarationOf(resource)?.affectsOtherLists,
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

/** Shows colleagues' decisions and deletes from their entries, which costs the platform nothing. */
function showAtOnce(client: QueryClient, { entries, position }: Changes): void {
  for (const { outcome, action, resource, recordId: id, after } of entries) {
    if (outcome !== 'done') continue;
    if (action === 'delete') patchRow(client, resource, id, null);
    if (action === 'approve' || action === 'reject')
      patchRow(client, resource, id, { id, status: after.status, journalPosition: position });
  }
}

/** Polls while the tab is in view, and reads again what has changed: the platform's lists only while the admin is there. */
export function Live({ onStart }: { onStart: (teamwork: Teamwork) => void }): null {
  const api = useApi();
  const client = useQueryClient();
  const [poll] = useState(() => new Poll(api.getNews, oldestPosition(client)));
  const [journal] = useState(() => new Refresher((name) => client.invalidateQueries({ queryKey: [name] })));
  const [platform] = useState(
    () =>
      new Refresher((name) => refreshList(client, name), {
        longestRestMs: LONGEST_REST_MS,
        isPaused: () => document.hidden || poll.isAbsent(),
      }),
  );

  useOnWrites(() => ['history', 'history-jobs', 'flags'].forEach((name) => journal.refresh(name)));
  useEffect(
    () =>
      poll.subscribe((changes) => {
        showAtOnce(client, changes);
        for (const name of changedBy(changes)) (isJournalResource(name) ? journal : platform).refresh(name);
      }),
    [client, journal, platform, poll],
  );

  function noteActivity(): void {
    poll.noteActivity();
    platform.resume();
  }
  useWindowEvent('pagehide', () => poll.giveBack());
  useWindowEvent('keydown', noteActivity);
  useWindowEvent('pointerdown', noteActivity);
  useWindowEvent('pointermove', noteActivity);
  useWindowEvent('wheel', noteActivity);

  useEffect(() => {
    function watch(): void {
      poll.setAwake(!document.hidden);
      platform.resume();
    }
    onStart(poll);
    watch();
    document.addEventListener('visibilitychange', watch);
    return () => {
      document.removeEventListener('visibilitychange', watch);
      poll.setAwake(false);
    };
  }, [onStart, platform, poll]);
  return null;
}
