// The entry script has no React in it. It is small, so its calls are under way while the rest downloads.
import { loadConsole } from './app/loadConsole.ts';
import { createAuthProvider } from './authProvider.ts';
import { HostStatus } from './dataProvider/HostStatus.ts';
import { createDataProvider } from './dataProvider/index.ts';
import { workerFetch } from './dataProvider/workerFetch.ts';
import { beginHeadStart } from './app/headStart.ts';
import { mount } from './app/mount.ts';

const baseUrl = import.meta.env.VITE_API_URL as string | undefined;
const announced = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name=campus-admin-${name}]`)?.content;
// Writes that go to another host never pass the journal of this one.
const hasJournal = !baseUrl && announced('journal') !== undefined;
const studentApproval =
  announced('student-approval') ?? (import.meta.env.VITE_STUDENT_APPROVAL as string | undefined);
const hostStatus = new HostStatus();
const connection = { baseUrl, hasJournal, studentApproval, hostStatus, offThreadFetch: workerFetch() };
const authProvider = createAuthProvider({ ...connection, channel: new BroadcastChannel('campus-admin') });
void authProvider.refresh();
const headStart = beginHeadStart(createDataProvider(connection), location);

// A tab in the background may have been frozen, and have missed a change of cookie.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && authProvider.getSession().state === 'signedIn') void authProvider.refresh();
});

// Back can bring a whole page out of the browser's memory, as it was for an admin who has since left.
window.addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  document.body.replaceChildren();
  location.reload();
});

const stalled = document.getElementById('stalled')!;
function onFailure(): void {
  stalled.classList.add('failed');
  document.body.replaceChildren(stalled);
}

// Most visits never need the notice. If it cannot be fetched, the host's next change tries again.
let hostNotice: Promise<void> | undefined;
hostStatus.subscribe(() => {
  hostNotice ??= import('./app/HostNotice.tsx').then(
    ({ showHostNotice }) => {
      if (!stalled.classList.contains('failed')) stalled.remove();
      showHostNotice(hostStatus);
    },
    () => (hostNotice = undefined),
  );
});

mount(document.getElementById('root')!, { authProvider, connection, headStart, loadConsole, onFailure });
