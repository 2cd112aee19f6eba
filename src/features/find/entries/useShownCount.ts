import { useRestoredState } from '../useRestoredState.ts';
import { SHOWN_AT_A_TIME } from './ShowMore.tsx';

/** How many entries of the list called `name` are drawn. It starts again when `scope` changes. */
export function useShownCount(name: string, scope = ''): [count: number, show: (count: number) => void] {
  const [shown, setShown] = useRestoredState(`${name}.shown`, () => ({ scope, count: SHOWN_AT_A_TIME }));
  return [shown.scope === scope ? shown.count : SHOWN_AT_A_TIME, (count) => setShown({ scope, count })];
}
