import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import { LongRead } from './LongRead.ts';

/** A reader whose read ends with the screen. */
export function useReader(): LongRead {
  const [reader] = useState(() => new LongRead());
  useEffect(() => reader.cancel, [reader]);
  return reader;
}

/** For a dialog or screen that draws the progress itself. A list draws that of its own `reader`. */
export function useLongRead(): Pick<LongRead, 'run' | 'cancel'> & { progress: Progress | undefined } {
  const { progress, run, cancel } = useReader();
  return { progress: useSyncExternalStore(progress.subscribe, progress.get), run, cancel };
}
