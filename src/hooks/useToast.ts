import { useNotify } from 'ra-core';
import { useMemo } from 'react';

export interface Toaster {
  success: (message: string) => void;
  error: (message: string) => void;
}

export function useToast(): Toaster {
  const notify = useNotify();
  return useMemo(
    () => ({
      success: (message) => notify(message, { type: 'success' }),
      error: (message) => notify(message, { type: 'error' }),
    }),
    [notify],
  );
}
