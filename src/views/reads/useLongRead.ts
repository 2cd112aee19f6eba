import { useEffect, useRef, useState } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';

export interface ReadControls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

export interface LongRead {
  /** Set while a read is under way. */
  progress: Progress | undefined;
  /** Gives undefined when the read was cancelled, replaced by a later one, or its screen has gone. */
  run: <Result>(read: (controls: ReadControls) => Promise<Result>) => Promise<Result | undefined>;
  cancel: () => void;
}

export function useLongRead(): LongRead {
  const [progress, setProgress] = useState<Progress>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function cancel(): void {
    current.current?.abort();
    setProgress(undefined);
  }

  const run: LongRead['run'] = async (read) => {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    setProgress({ read: 0, total: 0 });
    try {
      const result = await read({ signal, onProgress: (next) => signal.aborted || setProgress(next) });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (!signal.aborted) setProgress(undefined);
    }
  };
  return { progress, run, cancel };
}
