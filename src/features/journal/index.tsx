import HistoryIcon from '@mui/icons-material/History';
import { messageKey } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { deferredPage } from '../../ui/deferredPage.tsx';
import type { Feature } from '../../views/slots/feature.ts';
import { historyPath } from '../../timeline/historyPaths.ts';
import { LiveProvider } from './live/LiveProvider.tsx';

/**
 * A function, so that a console without a journal never fetches its code. It is in two parts, because the
 * poll has to wrap the features that listen to it, while a record's history comes after all else about it.
 */
export function createJournalFeatures(): Record<'early' | 'late', Feature> {
  const inPlace = { placeholder: null };
  const History = deferredPage(async () => (await import('./history/History.tsx')).History);
  const RecordSection = deferred(async () => (await import('./timelineSections.tsx')).RecordSection, inPlace);
  const PersonSection = deferred(async () => (await import('./timelineSections.tsx')).PersonSection, inPlace);

  const late: Feature = {
    // One component for both, so that the table stays as it is under an entry.
    routes: (role) =>
      ['', '/:id/show'].map((rest) => ({ path: historyPath(role) + rest, Component: History })),
    screens: (role) => [{ label: messageKey('journal.history'), path: historyPath(role), icon: HistoryIcon }],
    slots: { recordSections: [RecordSection], personSections: [PersonSection] },
  };
  return { early: { Provider: LiveProvider }, late };
}
