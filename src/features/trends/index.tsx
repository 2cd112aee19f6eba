import TrendsIcon from '@mui/icons-material/InsightsOutlined';
import { messageKey } from '../../i18n/index.ts';
import { pathIn } from '../../paths.ts';
import { deferred } from '../../ui/deferred.tsx';
import { Spinner } from '../../ui/Spinner.tsx';
import type { Feature } from '../../views/slots/feature.ts';

const path = pathIn('collegeAdmin', 'trends');

// It brings the charts' library with it.
const TrendsPage = deferred(async () => (await import('./TrendsPage.tsx')).TrendsPage, {
  placeholder: <Spinner />,
  onlyWhenUsed: true,
});

export const trends: Feature = {
  routes: (role) => (role === 'collegeAdmin' ? [{ path, Component: TrendsPage }] : []),
  screens: (role) =>
    role === 'collegeAdmin' ? [{ label: messageKey('trends.title'), path, icon: TrendsIcon }] : [],
};
