import { counted } from '../../ui/words.ts';
import type { Reading } from './useReading.ts';

export const RESULTS = { one: 'result', many: 'results' };

/** It says "Nothing found" only when everything was read. */
export function verdict(count: number, { isReading, isWhole, hasArrived }: Reading): string {
  if (count > 0) return counted(count, RESULTS) + (hasArrived ? '' : ' so far');
  if (isWhole) return 'Nothing found';
  return isReading ? 'Searching…' : 'No match in what was read';
}
