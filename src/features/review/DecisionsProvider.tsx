import { useQueryClient } from '@tanstack/react-query';
import { useStoreContext } from 'ra-core';
import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { refreshList } from '../../views/writes/cache.ts';
import { Decisions } from './Decisions.ts';

/** A fast admin decides several items a second, and the counts need not follow each one. */
const RELOAD_AFTER_MS = 700;

export const QUEUE_KEY = ['review'];

const DecisionsContext = createContext<Decisions | undefined>(undefined);

export function useDecisions(): Decisions {
  const decisions = use(DecisionsContext);
  if (!decisions) throw new Error('useDecisions needs a DecisionsProvider around it.');
  return decisions;
}

export function DecisionsProvider({ children }: { children: ReactNode }): ReactElement {
  const api = useApi();
  const store = useStoreContext();
  const client = useQueryClient();
  const toast = useToast();

  const [decisions] = useState(() => {
    const dueForReload = new Set<string>();
    return new Decisions({
      api,
      store,
      onSettled({ item: { kind, row } }, failure) {
        if (failure) {
          toast.error(`${kind.nameOf(row)}: ${failure}`);
          void client.invalidateQueries({ queryKey: QUEUE_KEY });
        }
        if (dueForReload.has(kind.name)) return;
        dueForReload.add(kind.name);
        setTimeout(() => {
          dueForReload.delete(kind.name);
          void refreshList(client, kind.name);
          void client.invalidateQueries({ queryKey: ['stats'] });
        }, RELOAD_AFTER_MS);
      },
    });
  });
  return <DecisionsContext value={decisions}>{children}</DecisionsContext>;
}
