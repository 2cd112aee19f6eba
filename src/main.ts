// The entry script has no React in it. It is small, so its calls are under way while the rest downloads.
import { loadConsole } from './app/loadConsole.ts';
import { createAuthProvider } from './authProvider.ts';
import { createDataProvider } from './dataProvider/index.ts';
import { workerFetch } from './dataProvider/workerFetch.ts';
import { beginHeadStart } from './app/headStart.ts';
import { mount } from './app/mount.ts';

const baseUrl = import.meta.env.VITE_API_URL as string | undefined;
// Writes that go to another host never pass the journal of this one.
const hasJournal = !baseUrl && document.querySelector('meta[name=campus-admin-journal]') !== null;
const connection = { baseUrl, hasJournal, offThreadFetch: workerFetch() };
const authProvider = createAuthProvider({ ...connection, channel: new BroadcastChannel('campus-admin') });
void authProvider.refresh();
const headStart = beginHeadStart(createDataProvider(connection), location);

// A tab in the background may have been frozen, and have missed a change of cookie.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && authProvider.getSession().state === 'signedIn') void authProvider.refresh();
});

const stalled = document.getElementById('stalled')!;
function onFailure(): void {
  stalled.classList.add('failed');
  document.body.replaceChildren(stalled);
}

mount(document.getElementById('root')!, { authProvider, connection, headStart, loadConsole, onFailure });
