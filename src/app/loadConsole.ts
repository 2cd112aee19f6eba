import { isConsolePath } from '../paths.ts';

/** In three parts, so that each is set up while the next is still downloading. */
export async function loadConsole(): Promise<typeof import('./App.tsx')> {
  const parts = [import('react-dom/client'), import('../shell/Frame.tsx'), import('./App.tsx')] as const;
  return (await Promise.all(parts))[2];
}

// As this module loads, so that the browser reads and compiles the console while the rest of the entry script runs.
if (isConsolePath(location.pathname)) {
  // A failure is shown when the console is opened.
  loadConsole().catch(() => undefined);
  new Worker(new URL('../ui/dates.worker.ts', import.meta.url), { type: 'module' });
}
