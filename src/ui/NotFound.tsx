import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';
import { SIGN_IN_PATH } from '../paths.ts';
import { usePageTitle } from './usePageTitle.ts';

/** Also shown to visitors who are not signed in, so it uses no router. */
export function NotFound({ isWholePage = false }: { isWholePage?: boolean }): ReactElement {
  const translate = useTranslate();
  usePageTitle(translate('shell.notFound.title'));
  return (
    <Box
      component={isWholePage ? 'main' : 'div'}
      sx={{ display: 'grid', justifyItems: 'center', gap: 1, px: 2, py: '18vh', textAlign: 'center' }}
    >
      <Typography variant="h1" color="primary" sx={{ fontSize: 'var(--mui-fontSize-display)' }}>
        404
      </Typography>
      <Typography sx={{ mb: 2, fontSize: 'h6.fontSize' }}>{translate('shell.notFound.text')}</Typography>
      <Button variant="contained" href={SIGN_IN_PATH}>
        {translate('shell.notFound.home')}
      </Button>
    </Box>
  );
}
