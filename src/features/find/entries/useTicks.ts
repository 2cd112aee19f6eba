import { useEvent } from 'ra-core';
import { keyOf } from '../../../views/writes/write.ts';
import type { Entry } from '../core/entry.ts';
import { useRestoredState } from '../useRestoredState.ts';

export interface Ticks {
  /** Those of the entries that are ticked. One that has been deleted since is no longer among them. */
  among: (entries: Entry[]) => Entry[];
  has: (entry: Entry) => boolean;
  toggle: (entry: Entry) => void;
  replace: (entries: Entry[]) => void;
}

const NONE: ReadonlySet<string> = new Set();

/** A selection of records across lists. It is dropped when `scope` changes. */
export function useTicks(scope: string): Ticks {
  const [ticked, setTicked] = useRestoredState('ticks', () => ({ scope, keys: NONE }));
  if (ticked.scope !== scope) setTicked({ scope, keys: NONE });
  const { keys } = ticked;
  const has = (entry: Entry): boolean => keys.has(keyOf(entry));
  const toggle = useEvent((entry: Entry) => {
    const next = new Set(keys);
    if (!next.delete(keyOf(entry))) next.add(keyOf(entry));
    setTicked({ scope, keys: next });
  });
  return {
    has,
    among: (entries) => (keys.size > 0 ? entries.filter(has) : []),
    replace: (entries) => setTicked({ scope, keys: new Set(entries.map(keyOf)) }),
    toggle,
  };
}
