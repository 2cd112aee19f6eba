import { useRef, useState } from 'react';

/** Runs one action at a time. `disabled={isBusy}` alone comes a render too late for a double click. */
export function useSingleFlight(): [isBusy: boolean, run: (action: () => Promise<unknown>) => Promise<void>] {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    try {
      await action();
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }
  return [isBusy, run];
}
