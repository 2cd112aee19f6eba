import ReviewIcon from '@mui/icons-material/TaskAlt';
import { useQueries } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useTranslate } from '../../i18n/index.ts';
import { reviewPath } from '../../paths.ts';
import { TaskCard } from '../../ui/TaskCard.tsx';
import { counted } from '../../ui/words.ts';
import { readOldestPending, waitWords } from './longestWait.ts';
import { usePendingCounts, type PendingCounts } from './usePendingCounts.ts';

const MINUTE_MS = 60_000;

/** How long the oldest sign-up has waited, once every list of them has been read. */
function useLongestWait(byKind: PendingCounts['byKind']): number | undefined {
  const api = useApi();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  const reads = useQueries({
    queries: byKind
      .filter(({ kind, count }) => kind.isPerson && count)
      .map(({ kind }) => ({
        // Beside the pages, so that whatever reloads a list reloads this.
        queryKey: [kind.name, 'getList', { isOldest: true }],
        queryFn: async ({ signal }: { signal: AbortSignal }) => ({
          oldest: await readOldestPending(api, kind, signal),
        }),
        staleTime: 5 * MINUTE_MS,
      })),
  });
  const times = reads.flatMap(({ data }) => data?.oldest ?? []);
  return times.length > 0 && reads.every(({ isSuccess }) => isSuccess) ? now - Math.min(...times) : undefined;
}

export function ReviewCallout(): ReactElement {
  const translate = useTranslate();
  const { role } = useAdmin();
  const { byKind, total } = usePendingCounts();
  const wait = useLongestWait(byKind);
  const waiting = byKind.flatMap(({ kind, count }) => (count ? counted(count, kind.noun) : [])).join(', ');
  const title =
    total === undefined
      ? translate('review.queue')
      : translate(total ? 'review.waiting' : 'review.noneWaiting', { count: total });
  return (
    <TaskCard
      to={reviewPath(role)}
      icon={ReviewIcon}
      tone={total === 0 ? 'green' : 'yellow'}
      title={title}
      detail={
        total
          ? [waiting, ...(wait === undefined ? [] : [waitWords(wait)])].join(' · ')
          : translate('review.about')
      }
      action={translate('review.openQueue')}
    />
  );
}
