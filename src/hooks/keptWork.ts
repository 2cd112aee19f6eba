import { createContext, use, useEffect, useState } from 'react';

/**
 * What the admin has open and typed right now. When a session expires, a copy is held in memory and handed
 * back if the same admin signs in again.
 */
export type KeptWork = Map<string, unknown>;

export const KeptWorkContext = createContext<KeptWork>(new Map());

export function useKeptValue<Value>(key: string, otherwise: Value): Value {
  const kept = use(KeptWorkContext);
  const [value] = useState(() => (kept.has(key) ? (kept.get(key) as Value) : otherwise));
  return value;
}

export function useKeep(key: string, value: unknown): void {
  const kept = use(KeptWorkContext);
  useEffect(() => {
    kept.set(key, value);
    return () => void kept.delete(key);
  }, [kept, key, value]);
}

/** `useState` that outlives an expired session. */
export function useKeptState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(useKeptValue(key, initial));
  useKeep(key, value);
  return [value, setValue];
}
