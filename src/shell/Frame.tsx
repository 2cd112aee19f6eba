import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { THEME_KEY } from '../ui/tokens.ts';
import { theme } from './theme.ts';

// No vendor prefixes: the browsers that can run the console do without, and adding them is slow.
const styleCache = createCache({ key: 'css', stylisPlugins: [] });

/** The theme's several hundred variables as they are. Emotion would first parse them, at every start. */
const variables = theme
  .generateStyleSheets()
  .flatMap((sheet) => Object.entries(sheet as Record<string, Record<string, string>>))
  .map(([selector, values]) => {
    const declarations = Object.entries(values).map(
      ([name, value]) => `${name === 'colorScheme' ? 'color-scheme' : name}:${value}`,
    );
    return `${selector}{${declarations.join(';')}}`;
  })
  .join('');

/** What is around every screen but sign-in. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return (
    <CacheProvider value={styleCache}>
      <ThemeProvider
        theme={theme}
        defaultMode="system"
        modeStorageKey={THEME_KEY}
        noSsr
        disableStyleSheetGeneration
      >
        <style>{variables}</style>
        <CssBaseline enableColorScheme />
        {children}
      </ThemeProvider>
    </CacheProvider>
  );
}
