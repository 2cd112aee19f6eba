import { startTransition, use, useEffect, useState } from 'react';
import type { Deal } from '../../dataProvider/journal/news.ts';
import { TeamworkContext } from '../../hooks/teamwork.ts';
import { PAINTED_AFTER_MS } from '../../hooks/useLagging.ts';
import type { Queue } from './Queue.ts';
import { useDecisions } from './useDecisions.ts';

/** A journal that is slow or down must not keep the admin from the queue. */
const LONGEST_WAIT_MS = 2500;

/** Shares the queue out with colleagues, where there is a journal. No key ever waits for it. */
export function useDeal(queue: Queue, isRead: boolean): Deal | undefined {
  const teamwork = use(TeamworkContext);
  const decisions = useDecisions();
  const [deal, setDeal] = useState<Deal>();

  useEffect(() => {
    if (!isRead) return;
    const timer = setTimeout(() => queue.deal(new Set()), LONGEST_WAIT_MS);
    const leave = teamwork?.join({
      wanted: () => [...decisions.unsettledKeys(), ...queue.keysOnward()],
      take: () => decisions.unsettledKeys().length + 1 + queue.claimsAhead(),
      onDeal(next) {
        clearTimeout(timer);
        queue.deal(new Set(next.theirs.keys()));
        startTransition(() => setDeal(next));
      },
    });
    return () => {
      clearTimeout(timer);
      leave?.();
    };
  }, [decisions, isRead, queue, teamwork]);

  // A quick admin reaches the end of their claims before the next poll.
  const { current, items, index } = queue.state;
  const lastNeeded = items[index + Math.min(1, queue.claimsAhead())] ?? current;
  const unclaimed = lastNeeded && deal && !deal.mine.includes(lastNeeded.key) ? lastNeeded.key : undefined;
  useEffect(() => {
    if (!unclaimed || !teamwork) return;
    const timer = setTimeout(teamwork.ask, PAINTED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [teamwork, unclaimed]);

  return deal;
}
