import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { SIGN_IN_PATH } from '../paths.ts';
import { usePageTitle } from './usePageTitle.ts';

/** Also shown to visitors who are not signed in, so it uses no router. */
export function NotFound({ isWholePage = false }: { isWholePage?: boolean }): ReactElement {
  usePageTitle('Page not found');
  return (
    <Box
      component={isWholePage ? 'main' : 'div'}
      sx={{ display: 'grid', justifyItems: 'center', gap: 1, px: 2, py: '18vh', textAlign: 'center' }}
    >
      <Typography variant="h1" color="primary" sx={{ fontSize: '3.5rem' }}>
        404
      </Typography>
      <Typography sx={{ mb: 2, fontSize: '1.125rem' }}>Sorry we couldn't find this page.</Typography>
      <Button variant="contained" href={SIGN_IN_PATH}>
        Back to Homepage
      </Button>
    </Box>
  );
}
