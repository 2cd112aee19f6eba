import { Button } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useTranslate } from '../../../i18n/index.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { setTitleCount } from '../../../ui/usePageTitle.ts';
import { WATCH_PATH } from '../paths.ts';
import { useWatchStatus } from './useWatchStatus.ts';

/** On every screen of a college admin: the count in the tab's title, and a notice while the watch is blind. */
export function WatchNotice(): ReactNode {
  const translate = useTranslate();
  const { untakenReports = 0, blindness } = useWatchStatus({ polls: true }).data ?? {};
  const isOnItsPage = useLocation().pathname === WATCH_PATH;
  useEffect(() => {
    setTitleCount(untakenReports);
    return () => setTitleCount(0);
  }, [untakenReports]);

  if (!blindness) return null;
  const details = (
    <Button component={Link} to={WATCH_PATH} size="small" variant="outlined" color="inherit">
      {translate('alerts.blind.why')}
    </Button>
  );
  return (
    <Notice actions={!isOnItsPage && details} sx={{ mb: 1.5, displayPrint: 'none' }}>
      <strong>{translate('alerts.blind.title')}</strong> {translate('alerts.blind.meaning')}
    </Notice>
  );
}
