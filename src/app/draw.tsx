import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { I18nContext } from 'ra-core';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { i18nProvider } from '../i18n/provider.ts';
import { theme } from '../theme/theme.ts';
import { CrashNotice } from '../ui/Notice.tsx';

const THEME_KEY = 'campus-admin.theme';

// MUI's rules come first, so that a style sheet can lay its components out whenever that sheet loads.
const styleCache = createCache({ key: 'css', prepend: true });

export interface Host {
  container: Element;
  /** Called when nothing can be shown, not even a notice. */
  onFailure: () => void;
}

/** Draws a screen with the theme and the catalogue. Returns a function that unmounts. */
export function draw({ container, onFailure }: Host, screen: ReactElement): () => void {
  const root = createRoot(container, { onUncaughtError: onFailure });
  root.render(
    <CacheProvider value={styleCache}>
      <ThemeProvider theme={theme} defaultMode="system" modeStorageKey={THEME_KEY} noSsr>
        <CssBaseline enableColorScheme />
        <I18nContext value={i18nProvider}>
          <ErrorBoundary FallbackComponent={CrashNotice}>{screen}</ErrorBoundary>
        </I18nContext>
      </ThemeProvider>
    </CacheProvider>,
  );
  return () => root.unmount();
}
