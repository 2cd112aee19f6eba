import { bulk } from '../features/bulk/index.ts';
import { createCases } from '../features/cases/index.tsx';
import { find } from '../features/find/index.ts';
import { createJournalFeatures } from '../features/journal/index.tsx';
import { review } from '../features/review/index.tsx';
import { sheets } from '../features/sheets/index.ts';
import { trends } from '../features/trends/index.tsx';
import { createWarnings } from '../features/warnings/index.ts';
import { createWatchFeature } from '../features/watch/index.ts';
import { jobs } from '../jobs/index.ts';
import type { Feature } from '../views/slots/feature.ts';
import { WritesProvider } from '../views/writes/WritesProvider.tsx';

/** In the order of every slot, such as the dashboard's cards. An earlier one's provider wraps the later ones. */
export function featuresFor(hasJournal: boolean): Feature[] {
  const { early, late } = hasJournal ? createJournalFeatures() : { early: {}, late: {} };
  const watch = hasJournal ? createWatchFeature() : {};
  const warnings = hasJournal ? createWarnings() : {};
  const cases = hasJournal ? createCases() : {};
  return [
    { Provider: WritesProvider },
    jobs,
    cases,
    review,
    early,
    warnings,
    watch,
    find,
    bulk,
    sheets,
    late,
    trends,
  ];
}
