import FlaggedIcon from '@mui/icons-material/NewReleasesOutlined';
import WatchIcon from '@mui/icons-material/VisibilityOutlined';
import { createElement } from 'react';
import { messageKey } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { deferredPage } from '../../ui/deferredPage.tsx';
import type { Feature } from '../../views/slots/feature.ts';
import { FLAGGED_PATH, WATCH_PATH } from './paths.ts';
import { withUrgentReports } from './withUrgentReports.tsx';

/** A function, so that a console without a journal never fetches its code. */
export function createWatchFeature(): Feature {
  const WatchPage = deferredPage(async () => (await import('./WatchPage.tsx')).WatchPage);
  const Flagged = deferredPage(async () => (await import('./flagged/Flagged.tsx')).Flagged);
  const FlagCount = deferred(async () => (await import('./flagged/FlagCount.ts')).FlagCount, {
    placeholder: null,
  });
  const FlagsCard = deferred(async () => (await import('./flagged/FlagsCard.tsx')).FlagsCard, {
    placeholder: createElement('div'),
  });
  const WatchOffer = deferred(async () => (await import('./watchlist/WatchOffer.tsx')).WatchOffer, {
    placeholder: null,
  });
  const routes = [
    { path: FLAGGED_PATH, Component: Flagged },
    { path: WATCH_PATH, Component: WatchPage },
  ];
  const screens = [
    { label: messageKey('flags.title'), path: FLAGGED_PATH, icon: FlaggedIcon },
    { label: messageKey('flags.watch'), path: WATCH_PATH, icon: WatchIcon },
  ];
  return {
    routes: (role) => (role === 'collegeAdmin' ? routes : []),
    screens: (role) => (role === 'collegeAdmin' ? screens : []),
    extendList: withUrgentReports,
    slots: { menuCounts: [FlagCount], dashboard: [FlagsCard], leadDeletion: [WatchOffer] },
  };
}
