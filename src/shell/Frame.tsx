import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { PALETTE_RULE } from '../ui/paletteRule.ts';
import { THEME_KEY } from '../ui/tokens.ts';
import { theme } from './theme.ts';

// No vendor prefixes: the browsers that can run the console do without, and adding them is slow.
const styleCache = createCache({ key: 'css', stylisPlugins: [] });

/** What is around every screen but sign-in. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return (
    <CacheProvider value={styleCache}>
      <ThemeProvider theme={theme} defaultMode="system" modeStorageKey={THEME_KEY} noSsr>
        <style>{PALETTE_RULE}</style>
        <CssBaseline enableColorScheme />
        {children}
      </ThemeProvider>
    </CacheProvider>
  );
}
