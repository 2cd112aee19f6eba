import { useEffect, useRef } from 'react';
import { useToast } from './useToast.ts';
import { describeFailedWrite } from '../i18n/errors.ts';

/** `forToast` has to name what the write was about, which is no longer on screen. */
type TellFailure = (failure: unknown, forToast: (why: string) => string) => void;

/** Tells of a failed write in the place where it was made, or in a toast if the admin has left that place. */
export function useTellFailure(showInPlace: (why: string) => void): TellFailure {
  const toast = useToast();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  return (failure, forToast) => {
    const why = describeFailedWrite(failure);
    if (isShown.current) showInPlace(why);
    else toast.error(forToast(why));
  };
}
