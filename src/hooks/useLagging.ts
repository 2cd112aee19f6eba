import { useEffect, useEffectEvent, useState } from 'react';

/** Follows `value` a moment later, so that what is drawn from it stays out of the frame that answers a key. */
export function useLagging<Value>(value: Value, ms: number): Value {
  const [lagging, setLagging] = useState(value);
  const catchUp = useEffectEvent(() => setLagging(value));
  const isBehind = lagging !== value;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(catchUp, ms);
    return () => clearTimeout(timer);
  }, [isBehind, lagging, ms]);
  return lagging;
}
