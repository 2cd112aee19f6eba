import { ApiError } from '../../dataProvider/errors.ts';
import { PAINTED_AFTER_MS } from '../../hooks/useLagging.ts';
import { translate } from '../../i18n/index.ts';
import { saveReason } from '../../views/writes/singleWrites.ts';
import { useWriteScope } from '../../views/writes/WritesContext.ts';
import type { Made } from './Decisions.ts';
import { useDecisions } from './useDecisions.ts';

/** Gives a function that gives the rejection just made its reason, or offers "Add reason", where there is a journal. */
export function useReasonOffer(): (given?: string) => void {
  const scope = useWriteScope();
  const decisions = useDecisions();

  async function save(made: Made, reason: string): Promise<void> {
    const outcome = await decisions.addReason(made, reason);
    if (outcome === 'held') return;
    if (outcome?.is === 'done' && outcome.entryId !== undefined)
      return saveReason(scope, outcome.entryId, reason);
    throw new ApiError('notSent', { reason: translate('review.noReason') });
  }

  return (given) => {
    const made = decisions.held.at(-1);
    if (!scope.hasJournal || made?.status !== 'rejected') return;
    if (given) return void decisions.addReason(made, given);
    const name = made.item.kind.nameOf(made.item.row);
    // The next item is painted first.
    setTimeout(
      () =>
        scope.toast.success(translate('review.rejecting', { name }), {
          label: translate('writes.reason.add'),
          onClick: () => scope.askReason({ name, action: 'rejected', save: (reason) => save(made, reason) }),
        }),
      PAINTED_AFTER_MS,
    );
  };
}
