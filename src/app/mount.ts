import type { CampusAuthProvider } from '../authProvider.ts';
import type { HttpOptions } from '../dataProvider/http.ts';
import type { Admin, Session } from '../dataProvider/session.ts';
import type { KeptWork } from '../hooks/keptWork.ts';
import type { Credentials } from '../pages/signIn/SignIn.tsx';
import { HOME_PATHS, isConsolePath, SIGN_IN_PATH } from '../paths.ts';
import type { OpenConsole } from './App.tsx';
import type { HeadStart } from './headStart.ts';
import { forgetPlace, isFreshLink, rememberLink, rememberPlace, takePlace } from './lastPlace.ts';

export interface MountOptions {
  authProvider: CampusAuthProvider;
  connection: HttpOptions;
  headStart?: HeadStart | undefined;
  loadConsole: () => Promise<typeof import('./App.tsx')>;
  /** Called when nothing can be shown, not even a notice. */
  onFailure: () => void;
}

/** The sign-in form is on the screen by then, and the console may start to download. */
const FORM_SHOWN_AFTER_MS = 200;

const goTo = (address: string, state: unknown = null): void => history.replaceState(state, '', address);

/**
 * Shows the sign-in screen or the console, as the session says. Each admin gets a console of their own, with
 * its own cache and router, and it is thrown away when their session ends. Returns a function that unmounts.
 */
export function mount(
  container: Element,
  { authProvider, connection, headStart, loadConsole, onFailure }: MountOptions,
): () => void {
  const host = { container, onFailure };
  let open: OpenConsole | undefined;
  let signedOutScreen: { isSignIn: boolean; close: () => void } | undefined;
  let isMounted = true;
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
  }

  async function showConsole(admin: Admin, session: Session): Promise<void> {
    const isWanted = (): boolean => isMounted && !open && authProvider.getSession() === session;
    const { loadLanguageOf, openConsole } = await loadConsole();
    if (isWanted()) await loadLanguageOf(admin);
    if (!isWanted()) return;
    const place = takePlace(admin.id);
    if (location.pathname === SIGN_IN_PATH) goTo(place?.address ?? HOME_PATHS[admin.role], place?.state);
    const keptWork = interrupted?.adminId === admin.id ? interrupted.keptWork : undefined;
    const options = { authProvider, connection, admin, headStart, keptWork, greeting: () => greeting };
    signedOutScreen?.close();
    signedOutScreen = undefined;
    open = openConsole(host, options);
    headStart = interrupted = undefined;
  }

  async function signIn(credentials: Credentials): Promise<void> {
    greeting = (await authProvider.login(credentials)).message;
  }

  async function showSignedOut(session: Session): Promise<void> {
    headStart = greeting = undefined;
    if (session.state === 'loggedOut') {
      interrupted = undefined;
      forgetPlace();
    }
    if (isConsolePath(location.pathname)) {
      if (isFreshLink()) rememberLink();
      else rememberPlace();
      goTo(SIGN_IN_PATH);
    }

    const { loadLastLanguage, openNotFound, openSignIn } = await import('./signedOut.tsx');
    await loadLastLanguage();
    const isSignIn = location.pathname === SIGN_IN_PATH;
    if (!isMounted || authProvider.getSession() !== session || signedOutScreen?.isSignIn === isSignIn) return;
    signedOutScreen?.close();
    const close = isSignIn ? openSignIn(host, { authProvider, onSignIn: signIn }) : openNotFound(host);
    signedOutScreen = { isSignIn, close };
    // A failure is shown when the console is opened.
    if (isSignIn) setTimeout(() => void loadConsole().catch(() => undefined), FORM_SHOWN_AFTER_MS);
  }

  function show(session: Session): void {
    if (session.state === 'checking') return;
    const admin = session.state === 'signedIn' ? session.admin : undefined;
    if (open && (open.adminId !== admin?.id || open.role !== admin.role)) closeConsole(open, session);
    if (admin) showConsole(admin, session).catch(onFailure);
    else showSignedOut(session).catch(onFailure);
  }

  // Back and Forward without a console, whose router would otherwise follow them.
  const onHistory = (): void => void (open ?? show(authProvider.getSession()));
  window.addEventListener('popstate', onHistory);
  const unsubscribe = authProvider.subscribe(show);
  show(authProvider.getSession());

  return () => {
    window.removeEventListener('popstate', onHistory);
    unsubscribe();
    isMounted = false;
    open?.close(authProvider.getSession());
    signedOutScreen?.close();
  };
}
