import { useStoreContext } from 'ra-core';
import { use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { deferredCode } from '../../ui/deferred.tsx';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useWindowEvent } from '../../hooks/useWindowEvent.ts';
import { useWriteScope } from '../../views/writes/WritesContext.ts';
import { DecisionsContext, type DecisionsKeeper } from './DecisionsContext.ts';
import { DECISIONS_LOCK, HOLD_MS, storedUnconfirmed } from './hold.ts';
import { kindsOf } from './item.ts';

const loadDecisions = deferredCode(() => import('./useDecisions.ts'));

/** Gives a wait that ends when no tab has a decision left that log-out would cut off. */
export function useSettleDecisions(): () => Promise<void> {
  const keeper = use(DecisionsContext);
  return async () => {
    await keeper.decisions?.settle();
    if (!('locks' in navigator)) return;
    // A frozen tab would never let go.
    await navigator.locks
      .request(DECISIONS_LOCK, { signal: AbortSignal.timeout(2 * HOLD_MS) }, () => {})
      .catch(() => {});
  };
}

export function DecisionsProvider({ children }: { children: ReactNode }): ReactElement {
  const { role } = useAdmin();
  const scope = useWriteScope();
  const store = useStoreContext();
  const [keeper] = useState<DecisionsKeeper>({});
  useWindowEvent('pagehide', () => keeper.decisions?.sendAll());

  useEffect(() => {
    /** On whatever screen the admin comes back to. What cannot be checked stays stored for the next time. */
    async function checkUnconfirmed(): Promise<void> {
      if (storedUnconfirmed(store).length === 0) return;
      const decisions = (await loadDecisions()).decisionsOf(keeper, scope, store);
      await Promise.all(kindsOf(role).map((kind) => decisions.checkUnconfirmed(kind)));
    }
    function follow(): void {
      // A phone may end a hidden tab without another word.
      if (document.visibilityState === 'hidden') keeper.decisions?.sendAll();
      else checkUnconfirmed().catch(() => undefined);
    }
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [keeper, role, scope, store]);
  return <DecisionsContext value={keeper}>{children}</DecisionsContext>;
}
