import { CircularProgress } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/index.ts';

/** In the place of the one that index.html shows before any script has run. */
export function Spinner(): ReactElement {
  const translate = useTranslate();
  return (
    <CircularProgress
      size={36}
      aria-label={translate('shell.loading')}
      sx={{ display: 'block', m: '40vh auto 0' }}
    />
  );
}
