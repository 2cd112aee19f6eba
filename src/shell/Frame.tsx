import { CssBaseline, ThemeProvider } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { CrashNotice } from '../ui/Notice.tsx';
import { theme } from './theme.ts';

/** What is around every screen, signed in or not. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  return (
    <ThemeProvider theme={theme} defaultMode="system" modeStorageKey="campus-admin.theme" noSsr>
      <CssBaseline enableColorScheme />
      <ErrorBoundary FallbackComponent={CrashNotice}>{children}</ErrorBoundary>
    </ThemeProvider>
  );
}
