import { useState } from 'react';
import { SHOWN_AT_A_TIME } from './ShowMore.tsx';

/** How many entries are drawn. It starts again when `scope` changes. */
export function useShownCount(scope = ''): [count: number, show: (count: number) => void] {
  const [shown, setShown] = useState({ scope, count: SHOWN_AT_A_TIME });
  return [shown.scope === scope ? shown.count : SHOWN_AT_A_TIME, (count) => setShown({ scope, count })];
}
