import { createRoot } from 'react-dom/client';
import type { OpenConsole } from './App.tsx';
import type { CampusAuthProvider } from '../authProvider.ts';
import type { Admin, Session } from '../dataProvider/session.ts';
import type { HttpOptions } from '../dataProvider/http.ts';
import type { HeadStart } from './headStart.ts';
import type { KeptWork } from '../hooks/keptWork.ts';
import { SignIn } from '../pages/signIn/SignIn.tsx';
import { HOME_PATHS, isConsolePath, SIGN_IN_PATH } from '../paths.ts';
import { forgetPlace, rememberPlace, takePlace } from '../shell/lastPlace.ts';
import { Spinner } from '../ui/Spinner.tsx';

/** In two parts, so that MUI and the theme are set up while the rest is still downloading. */
export interface ConsoleCode {
  frame: Promise<typeof import('../shell/Frame.tsx')>;
  app: Promise<typeof import('./App.tsx')>;
}

export interface MountOptions {
  authProvider: CampusAuthProvider;
  connection: HttpOptions;
  headStart?: HeadStart | undefined;
  loadConsole: () => ConsoleCode;
  /** Called when nothing can be shown, not even a notice. */
  onFailure: () => void;
}

const goTo = (address: string, state: unknown = null): void => history.replaceState(state, '', address);

/**
 * Shows the sign-in screen or the console, as the session says. Each admin gets a console of their own, with
 * its own cache and router, and it is thrown away when their session ends. Returns a function that unmounts.
 */
export function mount(
  container: Element,
  { authProvider, connection, headStart, loadConsole, onFailure }: MountOptions,
): () => void {
  const root = createRoot(container, { onUncaughtError: onFailure });
  const preload = (): void => void Promise.allSettled(Object.values(loadConsole()));
  let open: OpenConsole | undefined;
  let interrupted: { adminId: string; keptWork: KeptWork } | undefined;
  let greeting: string | undefined;

  function closeConsole(closing: OpenConsole, session: Session): void {
    open = undefined;
    const keptWork = closing.close(session);
    if (session.state === 'expired') {
      interrupted = { adminId: closing.adminId, keptWork };
      rememberPlace();
    }
    goTo(SIGN_IN_PATH);
    root.render(<Spinner />);
  }

  async function loadWithSpinner(session: Session): ConsoleCode['app'] {
    const { frame, app } = loadConsole();
    const spinner = frame.then(({ Frame }) => {
      if (!open && authProvider.getSession() === session)
        root.render(
          <Frame>
            <Spinner />
          </Frame>,
        );
    });
    return (await Promise.all([app, spinner]))[0];
  }

  async function showConsole(admin: Admin, session: Session): Promise<void> {
    if (!open) {
      const { openConsole } = await loadWithSpinner(session);
      if (authProvider.getSession() !== session) return;
      const place = takePlace(admin.id);
      if (location.pathname === SIGN_IN_PATH) goTo(place?.address ?? HOME_PATHS[admin.role], place?.state);
      const keptWork = interrupted?.adminId === admin.id ? interrupted.keptWork : undefined;
      open = openConsole({ authProvider, connection, admin, headStart, keptWork, greeting: () => greeting });
      headStart = interrupted = undefined;
    }
    root.render(open.render(admin));
  }

  async function showNotFound(): Promise<void> {
    const { frame, app } = loadConsole();
    const [{ NotFoundPage }] = await Promise.all([app, frame]);
    if (!open && location.pathname !== SIGN_IN_PATH) root.render(<NotFoundPage />);
  }

  function showSignIn(session: Session): void {
    headStart = greeting = undefined;
    if (session.state === 'loggedOut') {
      interrupted = undefined;
      forgetPlace();
    }
    if (isConsolePath(location.pathname)) {
      rememberPlace();
      goTo(SIGN_IN_PATH);
    }
    if (location.pathname !== SIGN_IN_PATH) return void showNotFound().catch(onFailure);
    const signIn = async (credentials: { email: string; password: string }): Promise<void> => {
      greeting = (await authProvider.login(credentials)).message;
    };
    root.render(<SignIn session={session} onSignIn={signIn} onShown={preload} />);
  }

  function show(session: Session): void {
    if (session.state === 'checking') return;
    const admin = session.state === 'signedIn' ? session.admin : undefined;
    if (open && (open.adminId !== admin?.id || open.role !== admin.role)) closeConsole(open, session);
    if (admin) showConsole(admin, session).catch(onFailure);
    else showSignIn(session);
  }

  // Back and Forward without a console, whose router would otherwise follow them.
  const onHistory = (): void => void (open ?? show(authProvider.getSession()));
  window.addEventListener('popstate', onHistory);
  const unsubscribe = authProvider.subscribe(show);
  show(authProvider.getSession());

  return () => {
    window.removeEventListener('popstate', onHistory);
    unsubscribe();
    open?.close(authProvider.getSession());
    root.unmount();
  };
}
