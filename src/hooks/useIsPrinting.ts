import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

const listeners = new Set<() => void>();
let isPrinting = false;

function follow({ type }: Event): void {
  isPrinting = type === 'beforeprint';
  // The browser lays the pages out as soon as this returns.
  flushSync(() => listeners.forEach((listener) => listener()));
}

function subscribe(listener: () => void): () => void {
  for (const type of ['beforeprint', 'afterprint']) window.addEventListener(type, follow);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** For what a screen cuts short behind a button, which paper does not have. */
export const useIsPrinting = (): boolean => useSyncExternalStore(subscribe, () => isPrinting);
