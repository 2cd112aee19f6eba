import { useNotify } from 'ra-core';
import { useMemo } from 'react';
import type { ToastAction } from '../ui/Toast.tsx';

export interface Toaster {
  success: (message: string, action?: ToastAction) => void;
  error: (message: string, action?: ToastAction) => void;
}

export function useToast(): Toaster {
  const notify = useNotify();
  return useMemo(
    () => ({
      success: (message, action) => notify(message, { type: 'success', action }),
      error: (message, action) => notify(message, { type: 'error', action }),
    }),
    [notify],
  );
}
