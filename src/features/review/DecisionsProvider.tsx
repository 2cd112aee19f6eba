import { createContext, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useWindowEvent } from '../../hooks/useWindowEvent.ts';
import type { Decisions } from './Decisions.ts';
import { DECISIONS_LOCK, HOLD_MS } from './hold.ts';

export interface DecisionsKeeper {
  /** Made when the queue is first opened, so that its code is not in the first screen's. */
  decisions?: Decisions;
}

export const DecisionsContext = createContext<DecisionsKeeper>({});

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
  const [keeper] = useState<DecisionsKeeper>({});
  useWindowEvent('pagehide', () => keeper.decisions?.sendAll());
  // A phone may end a hidden tab without another word.
  useEffect(() => {
    const sendIfHidden = (): void =>
      void (document.visibilityState === 'hidden' && keeper.decisions?.sendAll());
    document.addEventListener('visibilitychange', sendIfHidden);
    return () => document.removeEventListener('visibilitychange', sendIfHidden);
  }, [keeper]);
  return <DecisionsContext value={keeper}>{children}</DecisionsContext>;
}
