import { useStoreContext, type Store } from 'ra-core';
import { use } from 'react';
import { translate } from '../../i18n/index.ts';
import { offerToOverride, reportSkipped } from '../../views/writes/singleWrites.ts';
import { labelOf } from '../../views/writes/write.ts';
import { writerOf } from '../../views/writes/writerOf.ts';
import { useWriteScope, type WriteScope } from '../../views/writes/WritesContext.ts';
import { Decisions } from './Decisions.ts';
import { DecisionsContext, type DecisionsKeeper } from './DecisionsContext.ts';

export const QUEUE_KEY = ['review'];

export function decisionsOf(keeper: DecisionsKeeper, scope: WriteScope, store: Store): Decisions {
  return (keeper.decisions ??= new Decisions({
    writer: writerOf(scope),
    store,
    isUnwatched: () => document.visibilityState === 'hidden',
    onSettled(write, outcome) {
      if (outcome.is === 'done') return;
      if (outcome.is === 'changed') reportSkipped(scope, write, outcome);
      else scope.toast.error(translate('review.failed', { name: labelOf(write), why: outcome.message }));
      void scope.client.invalidateQueries({ queryKey: QUEUE_KEY });
    },
    onLost(write, why) {
      const name = why.record ? write.declaration.nameOf(why.record) : labelOf(write);
      scope.toast.lastingError(
        translate('review.lost', { name, why: why.message }),
        why.is === 'changed' ? offerToOverride(scope, why) : undefined,
      );
    },
  }));
}

export const useDecisions = (): Decisions =>
  decisionsOf(use(DecisionsContext), useWriteScope(), useStoreContext());
