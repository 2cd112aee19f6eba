import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { AlertsSection } from './alerts/AlertsSection.tsx';
import { DemoSection } from './alerts/DemoSection.tsx';
import { StatusSection } from './alerts/StatusSection.tsx';
import { useWatchStatus } from './alerts/useWatchStatus.ts';
import { RosterSection } from './roster/RosterSection.tsx';
import { WatchlistSection } from './watchlist/WatchlistSection.tsx';

export function WatchPage(): ReactElement {
  const translate = useTranslate();
  const { data: status, error, refetch } = useWatchStatus();
  return (
    <Page title={translate('flags.watch')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, maxWidth: 960 }}>
        {error && <LoadError what={translate('alerts.what')} error={error} onRetry={refetch} />}
        {status?.isDemo && status.state !== 'off' && <DemoSection status={status} />}
        {status && <StatusSection status={status} />}
        {status && <AlertsSection status={status} />}
        <RosterSection />
        <WatchlistSection />
      </Box>
    </Page>
  );
}
