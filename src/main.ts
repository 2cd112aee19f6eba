// The entry script has no React in it. It is small, so its calls are under way while the rest downloads.
import { createAuthProvider } from './authProvider.ts';
import { createDataProvider } from './dataProvider/index.ts';
import { beginHeadStart } from './app/headStart.ts';
import type { ConsoleCode } from './app/mount.tsx';
import { isConsolePath } from './paths.ts';

const baseUrl = import.meta.env.VITE_API_URL as string | undefined;
// Writes that go to another host never pass the journal of this one.
const hasJournal = !baseUrl && document.querySelector('meta[name=campus-admin-journal]') !== null;
const connection = { baseUrl, hasJournal };
const authProvider = createAuthProvider({ ...connection, channel: new BroadcastChannel('campus-admin') });
void authProvider.refresh();
const headStart = beginHeadStart(createDataProvider(connection), location);

const loadConsole = (): ConsoleCode => ({ frame: import('./shell/Frame.tsx'), app: import('./app/App.tsx') });
// A failure is shown when the console is opened.
if (isConsolePath(location.pathname)) void Promise.allSettled(Object.values(loadConsole()));

// A tab in the background may have been frozen, and have missed a change of cookie.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && authProvider.getSession().state === 'signedIn') void authProvider.refresh();
});

const stalled = document.getElementById('stalled')!;
function onFailure(): void {
  stalled.classList.add('failed');
  document.body.replaceChildren(stalled);
}

import('./app/mount.tsx').then(
  ({ mount }) =>
    mount(document.getElementById('root')!, { authProvider, connection, headStart, loadConsole, onFailure }),
  onFailure,
);
