import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Page } from '../../ui/Page.tsx';
import { WatchlistSection } from './watchlist/WatchlistSection.tsx';

export function WatchPage(): ReactElement {
  const translate = useTranslate();
  return (
    <Page title={translate('flags.watch')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, maxWidth: 960 }}>
        <WatchlistSection />
      </Box>
    </Page>
  );
}
