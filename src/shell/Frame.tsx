import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { theme } from '../theme/theme.ts';

const THEME_KEY = 'campus-admin.theme';

// MUI's rules come first, so that a style sheet can lay its components out whenever that sheet loads.
const styleCache = createCache({ key: 'css', prepend: true });

/** What is around every screen. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return (
    <CacheProvider value={styleCache}>
      <ThemeProvider theme={theme} defaultMode="system" modeStorageKey={THEME_KEY} noSsr>
        <CssBaseline enableColorScheme />
        {children}
      </ThemeProvider>
    </CacheProvider>
  );
}
