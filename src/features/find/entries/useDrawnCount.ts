import { useDeferredValue } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

export const DRAWN_FIRST = 4;

/** How many entries to draw now. A new list's first few are painted before the rest, but Back needs them all to scroll. */
export function useDrawnCount(wanted: number): number {
  const isReturn = useNavigationType() === NavigationType.Pop;
  const hasBegun = useDeferredValue(wanted > 0, isReturn && wanted > 0);
  return hasBegun ? wanted : DRAWN_FIRST;
}
