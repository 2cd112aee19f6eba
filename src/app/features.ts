import { bulk } from '../features/bulk/index.ts';
import { find } from '../features/find/index.ts';
import { createJournalFeature } from '../features/journal/index.ts';
import { LiveProvider } from '../features/journal/live/LiveProvider.tsx';
import { review } from '../features/review/index.tsx';
import { sheets } from '../features/sheets/index.ts';
import { jobs } from '../jobs/index.ts';
import type { Feature } from '../views/slots/feature.ts';
import { WritesProvider } from '../views/writes/WritesProvider.tsx';

/** In the order of the sidebar and of every slot. An earlier one's provider wraps the later ones. */
export const featuresFor = (hasJournal: boolean): Feature[] => [
  { Provider: WritesProvider },
  ...(hasJournal ? [{ Provider: LiveProvider }] : []),
  jobs,
  review,
  find,
  bulk,
  sheets,
  ...(hasJournal ? [createJournalFeature()] : []),
];
