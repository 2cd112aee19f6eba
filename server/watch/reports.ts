import { REPORTS } from '../../src/dataProvider/journal/reportFields.ts';
import { sharedKeyOf } from '../../src/dataProvider/rowKeys.ts';
import { listCases } from '../journal/store/cases.ts';
import type { Store } from '../journal/store/Store.ts';
import type { WatchPart } from './part.ts';
import { listSeenIds } from './store/seen.ts';

/** The ids of the reports that the watch has seen, and whose case nobody has moved on or owns. */
export function untakenReports(store: Store, scope: string): string[] {
  const taken = listCases(store, scope).filter(({ state, owner }) => state !== 'new' || owner !== null);
  const copiesTaken = new Map(taken.map(({ id, reports }) => [id, reports]));
  return listSeenIds(store, scope, REPORTS).filter((id) => {
    const key = sharedKeyOf(id);
    const copy = Number(id.slice(key.length + 1)) || 1;
    return copy > (copiesTaken.get(key) ?? 0);
  });
}

export const reportsPart: WatchPart = {
  digest: (store, scope) => [
    { label: 'Reports that nobody has taken', count: untakenReports(store, scope).length },
  ],
};
