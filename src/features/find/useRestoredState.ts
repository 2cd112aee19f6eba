import { useStoreContext } from 'ra-core';
import { useEffect, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

/** In memory, and by the store only because each admin's console has its own. */
const memories = new WeakMap<object, Map<string, unknown>>();

/** State that comes back with Back, so that a look at a record does not cost the admin their place. */
export function useRestoredState<Value>(name: string, initial: () => Value): [Value, (value: Value) => void] {
  const owner = useStoreContext();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const [value, setValue] = useState(() => {
    const memory = memories.get(owner);
    return isReturn && memory?.has(name) ? (memory.get(name) as Value) : initial();
  });
  useEffect(() => {
    memories.set(owner, (memories.get(owner) ?? new Map<string, unknown>()).set(name, value));
  }, [owner, name, value]);
  return [value, setValue];
}
