import { useNotificationContext } from 'ra-core';
import { useRef } from 'react';
import { ApiError } from '../../dataProvider/errors.ts';
import { useIsJournalKept } from '../../hooks/useIsJournalKept.ts';
import { PAINTED_AFTER_MS } from '../../hooks/useLagging.ts';
import { translate } from '../../i18n/index.ts';
import { offersAfter } from '../../views/writes/reasons/offers.ts';
import { saveReason } from '../../views/writes/singleWrites.ts';
import { useWriteScope } from '../../views/writes/WritesContext.ts';
import type { Made } from './Decisions.ts';
import { useDecisions } from './useDecisions.ts';

interface ReasonOffer {
  /** Gives the rejection just made its reason, and offers "Add reason" and "Tell them". */
  offer: (given?: string) => void;
  /** Takes the offer's toast away, once its rejection is undone. */
  withdraw: () => void;
}

export function useReasonOffer(): ReasonOffer {
  const isJournalKept = useIsJournalKept();
  const { setNotifications } = useNotificationContext();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const scope = useWriteScope();
  const decisions = useDecisions();

  async function save(made: Made, reason: string): Promise<void> {
    const outcome = await decisions.addReason(made, reason);
    if (outcome === 'held') return;
    if (outcome?.is === 'done' && outcome.entryId !== undefined)
      return saveReason(scope, outcome.entryId, reason);
    throw new ApiError('notSent', { reason: translate('review.noReason') });
  }

  /** Nobody is told of a rejection that can still be undone, or that may yet be refused. */
  async function settle(made: Made): Promise<boolean> {
    await decisions.settle();
    return (await decisions.outcomeOf(made))?.is === 'done';
  }

  function offer(given?: string): void {
    const made = decisions.held.at(-1);
    if (made?.status !== 'rejected') return;
    if (given) void decisions.addReason(made, given);
    const { kind, row } = made.item;
    const offers = offersAfter(
      scope,
      { declaration: kind, row, action: 'rejected', reason: given },
      {
        save: isJournalKept && !given ? (reason) => save(made, reason) : undefined,
        settle: () => settle(made),
      },
    );
    // The next item is painted first.
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () => scope.toast.success(translate('review.rejecting', { name: kind.nameOf(row) }), offers),
      PAINTED_AFTER_MS,
    );
  }

  function withdraw(): void {
    clearTimeout(timer.current);
    // Earlier successes made way for it, and would come back.
    setNotifications((all) =>
      all.filter(({ type, notificationOptions }) => type !== 'success' || notificationOptions?.undoable),
    );
  }

  return { offer, withdraw };
}
