import { useNotificationContext } from 'ra-core';
import { useRef } from 'react';
import { ApiError } from '../../dataProvider/errors.ts';
import { useIsJournalKept } from '../../hooks/useIsJournalKept.ts';
import { PAINTED_AFTER_MS } from '../../hooks/useLagging.ts';
import { translate } from '../../i18n/index.ts';
import { saveReason } from '../../views/writes/singleWrites.ts';
import { useWriteScope } from '../../views/writes/WritesContext.ts';
import type { Made } from './Decisions.ts';
import { useDecisions } from './useDecisions.ts';

interface ReasonOffer {
  /** Gives the rejection just made its reason, or offers "Add reason", where there is a journal. */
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

  function offer(given?: string): void {
    const made = decisions.held.at(-1);
    if (!isJournalKept || made?.status !== 'rejected') return;
    if (given) return void decisions.addReason(made, given);
    const name = made.item.kind.nameOf(made.item.row);
    // The next item is painted first.
    clearTimeout(timer.current);
    timer.current = setTimeout(
      () =>
        scope.toast.success(translate('review.rejecting', { name }), {
          label: translate('writes.reason.add'),
          onClick: () => scope.askReason({ name, action: 'rejected', save: (reason) => save(made, reason) }),
        }),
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
