import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useSyncExternalStore, type ReactNode } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useRosterInForce, type RosterInForce } from '../../hooks/useKeptRosters.ts';
import { useRecogniser } from '../../hooks/useRecogniser.ts';
import { whenInUse } from '../../hooks/whenInUse.ts';
import { useTranslate } from '../../i18n/index.ts';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { counted, shorten } from '../../ui/words.ts';
import { useRowsAsWritten } from '../../views/writes/useRowsAsWritten.ts';
import { itemKey, PENDING } from './item.ts';
import type { Queue } from './Queue.ts';
import { useDecisions } from './useDecisions.ts';
import { usePendingCounts } from './usePendingCounts.ts';

const FRESH_MS = 60_000;

interface RosterBarProps {
  kind: Declaration;
  department: string | undefined;
  queue: Queue;
}

/** Approves, in one job, those in the queue who are on the campus's kept roster. */
export function RosterBar(props: RosterBarProps): ReactNode {
  const roster = useRosterInForce(props.kind.name).data;
  return roster && <Waiting {...props} roster={roster} />;
}

/** Reading them all is costly, so it is done again when more have come, and at most once a minute while they go. */
function usePending(kind: Declaration, department: string | undefined): ReturnType<typeof useQuery<Row[]>> {
  const api = useApi();
  const query = useQuery({
    queryKey: ['pendingForRoster', kind.name, department],
    queryFn: async ({ signal }): Promise<Row[]> =>
      (await api.getAll(kind.name, { filter: { ...PENDING, department }, signal })).data,
    staleTime: FRESH_MS,
    gcTime: 0,
  });
  const count = usePendingCounts().byKind.find((other) => other.kind.name === kind.name)?.count;
  const lastCount = useRef(count);
  const follow = useEffectEvent((now: number | undefined) => {
    const hasGrown = (now ?? 0) > (lastCount.current ?? Infinity);
    lastCount.current = now;
    if (hasGrown || query.isStale) void query.refetch({ cancelRefetch: false });
  });
  useEffect(() => whenInUse(() => follow(count)), [count]);
  return query;
}

function Waiting({ kind, department, queue, roster }: RosterBarProps & { roster: RosterInForce }): ReactNode {
  const translate = useTranslate();
  const startJob = useJobStarter();
  const decisions = useDecisions();
  useSyncExternalStore(
    (listener) => decisions.subscribe(listener),
    () => decisions.held,
  );
  const pending = usePending(kind, department);
  const rows = useRowsAsWritten(kind, pending.data);
  const recognise = useRecogniser().data;
  if (pending.error) {
    const what = translate('review.roster.what');
    return (
      <LoadError what={what} error={pending.error} onRetry={pending.refetch} sx={{ gridColumn: '1 / -1' }} />
    );
  }

  // A decision that still waits behind Undo must not be overtaken.
  const listed = rows.filter(
    ({ id, status, email }) =>
      status === 'pending' && roster.has(text(email)) && !decisions.isDecided(itemKey(kind.name, id)),
  );
  const due = listed.filter((row) => recognise && !recognise(row).same);
  if (due.length === 0) return null;

  const withheld = listed.length - due.length;
  function approve(): void {
    // The queue never swaps the item in front of the admin, so it is moved past these.
    const keys = new Set(due.map(({ id }) => itemKey(kind.name, id)));
    const next = queue.state.items.slice(queue.state.index).find(({ key }) => !keys.has(key));
    if (next) queue.moveTo(next);
    startJob(
      due.map((row) => ({ declaration: kind, row, action: 'approved' })),
      { reason: translate('review.roster.reason', { file: roster.fileName }) },
    );
  }
  const button = (
    <Button size="small" variant="contained" color="success" onClick={approve}>
      {translate('review.roster.approve', { count: due.length })}
    </Button>
  );
  return (
    <Notice tone="green" role="none" actions={button} sx={{ gridColumn: '1 / -1', overflowWrap: 'anywhere' }}>
      {translate('review.roster.waiting', {
        people: counted(due.length, kind.noun),
        file: shorten(roster.fileName),
      })}{' '}
      {withheld > 0 && translate('review.roster.withheld', { count: withheld })}
    </Notice>
  );
}
