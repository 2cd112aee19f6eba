import { useEffect } from 'react';
import { useToast } from '../../hooks/useToast.ts';

/** The specification has a refused skill reported in a toast, and not inside its dialog. */
export function ErrorToast({ message }: { message: string }): null {
  const toast = useToast();
  useEffect(() => toast.error(message), [message, toast]);
  return null;
}
