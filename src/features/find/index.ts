import { pathIn } from '../../paths.ts';
import { deferred } from '../../ui/deferred.tsx';
import { deferredPage } from '../../ui/deferredPage.tsx';
import type { Feature, SlotProps } from '../../views/slots/feature.ts';
import { ActivityCard, activityScreen } from './activity/ActivityCard.tsx';
import { searchPath } from './searchPath.ts';
import { CorpusProvider } from './CorpusProvider.tsx';
import { SearchButton } from './palette/SearchButton.tsx';

const SearchPage = deferredPage(async () => (await import('./search/SearchPage.tsx')).SearchPage);
const PersonPage = deferredPage(async () => (await import('./person/PersonPage.tsx')).PersonPage);
const ActivityPage = deferredPage(async () => (await import('./activity/ActivityPage.tsx')).ActivityPage);

const inPlace = { placeholder: null };
const Leads = deferred(async () => (await import('./leads/Leads.tsx')).Leads, inPlace);
const SearchOffer = deferred(async () => (await import('./search/SearchOffer.tsx')).SearchOffer, inPlace);
const WatchPreview = deferred(async () => (await import('./search/WatchPreview.tsx')).WatchPreview, inPlace);
const UnfinishedErasures = deferred(
  async () => (await import('./person/requests/UnfinishedErasures.tsx')).UnfinishedErasures,
  inPlace,
);

const RecordPicker = deferred<SlotProps['recordPicker']>(
  async () => (await import('./palette/SearchDialog.tsx')).SearchDialog,
);

const campusRoutes = [
  { path: pathIn('collegeAdmin', 'people/:key'), Component: PersonPage },
  { path: activityScreen.path, Component: ActivityPage },
];

export const find: Feature = {
  Provider: CorpusProvider,
  routes: (role) => [
    { path: searchPath(role), Component: SearchPage },
    ...(role === 'collegeAdmin' ? campusRoutes : []),
  ],
  screens: (role) => (role === 'collegeAdmin' ? [activityScreen] : []),
  slots: {
    topBar: [SearchButton],
    notices: [UnfinishedErasures],
    dashboard: [ActivityCard],
    recordSections: [Leads],
    recordPicker: [RecordPicker],
    watchPreview: [WatchPreview],
    emptyList: [SearchOffer],
  },
};
