import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { ThemeProvider, useTheme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { PALETTE_RULE } from '../ui/paletteRule.ts';
import { TOP_BAR_HEIGHT } from '../ui/styles.ts';
import { FONT_FAMILY, THEME_KEY } from '../ui/tokens.ts';
// Inline, so that it comes and goes with the console and never reaches the sign-in screen.
import baseRules from './base.css?inline';
import { theme } from './theme.ts';

// No vendor prefixes: the browsers that can run the console do without, and adding them is slow.
const styleCache = createCache({ key: 'css', stylisPlugins: [] });

/** What is around every screen but sign-in. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return (
    <CacheProvider value={styleCache}>
      <ThemeProvider theme={theme} defaultMode="system" modeStorageKey={THEME_KEY} noSsr>
        <PageStyles />
        {children}
      </ThemeProvider>
    </CacheProvider>
  );
}

function PageStyles(): ReactElement {
  const { mode } = useTheme().palette;
  const rootRule = `:root{color-scheme:${mode};font-family:${FONT_FAMILY};--top-bar:${TOP_BAR_HEIGHT}px}`;
  return <style>{PALETTE_RULE + rootRule + baseRules}</style>;
}
