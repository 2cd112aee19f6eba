import { useNotify } from 'ra-core';
import { useMemo } from 'react';
import type { ToastAction } from '../ui/Toast.tsx';

/** Each takes finished words, and not a key. */
export interface Toaster {
  success: (message: string, action?: ToastAction | ToastAction[]) => void;
  error: (message: string, action?: ToastAction) => void;
  /** An error that stays until it is dismissed, for news that the admin is not waiting for. */
  lastingError: (message: string, action?: ToastAction) => void;
}

export function useToast(): Toaster {
  const notify = useNotify();
  return useMemo(
    () => ({
      success: (message, action) => notify(message, { type: 'success', action, isPlain: true }),
      error: (message, action) => notify(message, { type: 'error', action, isPlain: true }),
      lastingError: (message, action) =>
        notify(message, { type: 'error', action, isPlain: true, autoHideDuration: null }),
    }),
    [notify],
  );
}
