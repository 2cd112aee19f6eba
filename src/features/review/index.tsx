import ReviewIcon from '@mui/icons-material/TaskAlt';
import { messageKey } from '../../i18n/index.ts';
import { reviewPath } from '../../paths.ts';
import { deferred } from '../../ui/deferred.tsx';
import { deferredPage } from '../../ui/deferredPage.tsx';
import type { Feature } from '../../views/slots/feature.ts';
import { DecisionsProvider } from './DecisionsProvider.tsx';
import { MenuCountsProvider } from './MenuCountsProvider.tsx';

const ReviewQueue = deferredPage(async () => (await import('./ReviewQueue.tsx')).ReviewQueue);
const ReviewCallout = deferred(async () => (await import('./ReviewCallout.tsx')).ReviewCallout, {
  placeholder: <div />,
});

export const review: Feature = {
  Provider: ({ children }) => (
    <DecisionsProvider>
      <MenuCountsProvider>{children}</MenuCountsProvider>
    </DecisionsProvider>
  ),
  routes: (role) => [{ path: reviewPath(role), Component: ReviewQueue }],
  screens: (role) => [{ label: messageKey('review.title'), path: reviewPath(role), icon: ReviewIcon }],
  slots: { dashboard: [ReviewCallout] },
};
