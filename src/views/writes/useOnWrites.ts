import { useEffect, useEffectEvent } from 'react';
import { useWriteScope, type WriteListener } from './WritesContext.ts';

/** Lists and counts follow every write by themselves. This is for whatever else holds rows. */
export function useOnWrites(listener: WriteListener): void {
  const { listeners } = useWriteScope();
  const onWrites = useEffectEvent(listener);
  useEffect(() => {
    const hear: WriteListener = (written) => onWrites(written);
    listeners.add(hear);
    return () => void listeners.delete(hear);
  }, [listeners]);
}
