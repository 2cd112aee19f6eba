import { HOME_PATHS, isConsolePath, SIGN_IN_PATH } from '../paths.ts';
import { lastLanguage } from './lastLanguage.ts';

/** In three parts, so that each is set up while the next is still downloading. */
export async function loadConsole(): Promise<typeof import('./App.tsx')> {
  const parts = [import('react-dom/client'), import('./signedOut.tsx'), import('./App.tsx')] as const;
  // A visit that begins at a list does not download the dashboard and its words first. A failure is shown in its place.
  if ([SIGN_IN_PATH, ...Object.values(HOME_PATHS)].includes(location.pathname))
    Promise.all([import('../pages/dashboard/Dashboard.tsx'), import('../i18n/en.ts')]).catch(() => undefined);
  return (await Promise.all(parts))[2];
}

// As this module loads, so that the browser reads and compiles the console while the rest of the entry script runs.
// A failure is shown when the console is opened.
if (isConsolePath(location.pathname)) loadConsole().catch(() => undefined);

// Chooses the words of index.html's notice, which must do without the catalogue.
document.documentElement.lang = lastLanguage() ?? document.documentElement.lang;
