import { isNeglected, REPORTS } from '../../src/dataProvider/journal/reportFields.ts';
import { sharedKeyOf } from '../../src/dataProvider/rowKeys.ts';
import { listReportCases } from '../journal/cases/byReport.ts';
import { listCategories } from '../journal/cases/categories.ts';
import { dayOf } from '../journal/cases/days.ts';
import { countCases } from '../journal/cases/listing.ts';
import { findReport, keepReportTexts } from '../journal/cases/reports.ts';
import { listAdmins } from '../journal/store/admins.ts';
import type { Store } from '../journal/store/Store.ts';
import type { WatchPart } from './part.ts';
import { keepReportDays, reportDaysOf } from './store/reportDays.ts';
import { listSeenIds } from './store/seen.ts';

/** The ids of the reports that the watch has seen, and whose case nobody has moved on or owns. */
export function untakenReports(store: Store, scope: string): string[] {
  const present = new Set(listAdmins(store, scope).map(({ id }) => id));
  const taken = listReportCases(store, scope).filter(
    ({ state, owner }) => state !== 'new' || (owner !== null && present.has(owner.id)),
  );
  const copiesTaken = new Map(taken.map(({ id, reports }) => [id, reports]));
  return listSeenIds(store, scope, REPORTS).filter((id) => {
    const key = sharedKeyOf(id);
    const copy = Number(id.slice(key.length + 1)) || 1;
    return copy > (copiesTaken.get(key) ?? 0);
  });
}

function countNeglected(store: Store, scope: string): number {
  const [today, categories] = [dayOf(new Date()), listCategories(store, scope)];
  return [...reportDaysOf(store, scope)].filter(
    ([id, day]) => isNeglected(day, today, categories) && !findReport(store, scope, sharedKeyOf(id)),
  ).length;
}

export const reportsPart: WatchPart = {
  hear(reading) {
    const { store, scope, resource, rows } = reading;
    if (resource !== REPORTS) return;
    keepReportTexts(store, scope, rows);
    keepReportDays(reading);
  },
  digest: (store, scope) => [
    { label: 'Reports that nobody has taken', count: untakenReports(store, scope).length },
    { label: 'Overdue reports without a case', count: countNeglected(store, scope) },
    { label: 'Overdue cases', count: countCases(store, scope, { isOverdue: true }) },
    { label: 'Cases that need an owner', count: countCases(store, scope, { needsOwner: true }) },
  ],
};
