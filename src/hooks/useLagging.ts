import { startTransition, useEffect, useEffectEvent, useState } from 'react';

/** The answer to a key is on the screen by then, and the rest of that key's work may follow. */
export const PAINTED_AFTER_MS = 70;

/** Follows `value` a moment later, so that what is drawn from it stays out of the frame that answers a key. */
export function useLagging<Value>(value: Value): Value {
  const [lagging, setLagging] = useState(value);
  const catchUp = useEffectEvent(() => startTransition(() => setLagging(value)));
  const isBehind = lagging !== value;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(catchUp, PAINTED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isBehind, lagging]);
  return lagging;
}
