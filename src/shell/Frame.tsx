import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { CrashNotice } from '../ui/Notice.tsx';
import { THEME_KEY } from '../ui/tokens.ts';
import { theme } from './theme.ts';

// No vendor prefixes: the browsers that can run the console do without, and adding them is slow.
const styleCache = createCache({ key: 'css', stylisPlugins: [] });

const ScreenContext = createContext<ReactNode>(null);
const Screen = (): ReactNode => use(ScreenContext);

// One element for good, because MUI works out the theme's style sheet anew whenever it is rendered.
const themedScreen = (
  <CacheProvider value={styleCache}>
    <ThemeProvider theme={theme} defaultMode="system" modeStorageKey={THEME_KEY} noSsr>
      <CssBaseline enableColorScheme />
      <ErrorBoundary FallbackComponent={CrashNotice}>
        <Screen />
      </ErrorBoundary>
    </ThemeProvider>
  </CacheProvider>
);

/** What is around every screen but sign-in. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return <ScreenContext value={children}>{themedScreen}</ScreenContext>;
}
