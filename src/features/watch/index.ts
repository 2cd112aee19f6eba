import FlaggedIcon from '@mui/icons-material/NewReleasesOutlined';
import WatchIcon from '@mui/icons-material/VisibilityOutlined';
import { createElement, type ComponentType } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { messageKey } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { deferredPage } from '../../ui/deferredPage.tsx';
import type { Feature } from '../../views/slots/feature.ts';
import { FLAGGED_PATH, WATCH_PATH } from './paths.ts';
import { withUrgentReports } from './withUrgentReports.tsx';

const forCampus = (Part: ComponentType): ComponentType =>
  function ForCampus() {
    return useAdmin().role === 'collegeAdmin' && createElement(Part);
  };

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
  const inPlace = { placeholder: null };
  const WatchNotice = deferred(async () => (await import('./alerts/WatchNotice.tsx')).WatchNotice, inPlace);
  const WatchCard = deferred(async () => (await import('./alerts/WatchCard.tsx')).WatchCard, {
    placeholder: createElement('div'),
  });
  const EarlierRemoval = deferred(async () => (await import('./EarlierRemoval.tsx')).EarlierRemoval, inPlace);
  const KeepRoster = deferred(async () => (await import('./roster/KeepRoster.tsx')).KeepRoster, inPlace);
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
    slots: {
      menuCounts: [FlagCount],
      notices: [forCampus(WatchNotice)],
      queueCard: [EarlierRemoval],
      checkedRoster: [KeepRoster],
      dashboard: [forCampus(FlagsCard), forCampus(WatchCard)],
      leadDeletion: [WatchOffer],
    },
  };
}
