import { calls } from './dataProvider/endpoints.ts';
import { ApiError, hasStatus, wordsOf } from './dataProvider/errors.ts';
import { createHttp, type HttpOptions } from './dataProvider/http.ts';
import { phrase, type Words } from './dataProvider/messages.ts';
import { fullName, type Role, type User } from './dataProvider/records.ts';
import { text } from './dataProvider/values.ts';
import { isAllowed } from './dataProvider/permissions.ts';
import {
  NotAnAdminError,
  noticeOf,
  readAdmin,
  whyShutOut,
  type Admin,
  type Session,
} from './dataProvider/session.ts';

/** Tabs share one cookie, so each tells the others when it changes. A BroadcastChannel fits. */
export interface TabChannel {
  postMessage(message: string): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export interface AuthOptions extends HttpOptions {
  channel?: TabChannel;
}

export interface CampusAuthProvider {
  login(credentials: { email: string; password: string }): Promise<{ admin: Admin; message: string }>;
  /** Rejects, and keeps the session, unless the server has ended it. */
  logout(): Promise<void>;
  /** Asks the server the first time only. */
  checkAuth(): Promise<void>;
  /** Never rejects: react-admin would turn the failed write into a success. */
  checkError(error: unknown): Promise<void>;
  getIdentity(): Promise<Admin & { fullName: string; avatar: string | undefined }>;
  getPermissions(): Promise<Role>;
  canAccess(params: { resource: string; action: string }): Promise<boolean>;
  getSession(): Session;
  /** Asks the server who is signed in now. */
  refresh(): Promise<Session>;
  /** Takes in the user that a profile update returned. */
  updateIdentity(user: User): void;
  subscribe(listener: (session: Session) => void): () => void;
}

export function createAuthProvider({ channel, ...options }: AuthOptions = {}): CampusAuthProvider {
  const http = createHttp(options);
  const listeners = new Set<(session: Session) => void>();
  let session: Session = { state: 'checking' };
  let check: Promise<Session> | undefined;

  function set(next: Session): void {
    session = next;
    // A check that is still under way was asked before this change, so its answer no longer counts.
    check = undefined;
    for (const listener of listeners) listener(next);
  }

  function expire(cause?: unknown): void {
    if (session.state === 'signedIn') set({ state: 'expired', ...whyShutOut(cause) });
  }

  async function askServer(): Promise<Session> {
    let why = {};
    try {
      const reply = await http.send('GET', calls.me);
      if (reply.user !== null) return { state: 'signedIn', admin: readAdmin(reply, http.origin) };
    } catch (error) {
      const isDenied = hasStatus(error, 401) || hasStatus(error, 403);
      if (!isDenied && session.state === 'checking')
        return { state: 'anonymous', ...noticeOf(explain(error)) };
      why = whyShutOut(error);
      // A bad connection does not end a session.
      if (!hasStatus(error, 401) && !('notice' in why) && session.state !== 'checking') return session;
    }
    if (session.state === 'checking') return { state: 'anonymous', ...why };
    return session.state === 'signedIn' ? { state: 'expired', ...why } : session;
  }

  function refresh(): Promise<Session> {
    if (check) return check;
    const asked: Promise<Session> = askServer().then((answer) => {
      if (check !== asked) return check ?? session;
      set(answer);
      return answer;
    });
    return (check = asked);
  }

  async function currentAdmin(): Promise<Admin | undefined> {
    const known = session.state === 'checking' ? await refresh() : session;
    return known.state === 'signedIn' ? known.admin : undefined;
  }

  async function requireAdmin(): Promise<Admin> {
    const admin = await currentAdmin();
    if (!admin) throw new ApiError('notSent', { status: 401, reason: phrase('signedOut') });
    return admin;
  }

  channel?.addEventListener('message', ({ data }) => {
    // Stop before the cookie changes, so that nothing of this admin goes out under the next one's.
    if (data === 'signingIn') expire();
    if (data === 'loggedOut') set({ state: 'loggedOut' });
    if (data === 'signInEnded') {
      check = undefined;
      void refresh();
    }
  });

  return {
    async login({ email, password }) {
      channel?.postMessage('signingIn');
      try {
        const reply = await http.send('POST', calls.signIn, {
          query: { admin: 'true' },
          body: { email, password },
          hasOwnLimit: true,
        });
        const admin = readAdmin(reply, http.origin);
        set({ state: 'signedIn', admin });
        return { admin, message: text(reply.message) };
      } finally {
        channel?.postMessage('signInEnded');
      }
    },

    async logout() {
      await http.send('POST', calls.logOut).catch((error: unknown) => {
        if (!hasStatus(error, 401)) throw error;
      });
      set({ state: 'loggedOut' });
      channel?.postMessage('loggedOut');
    },

    checkAuth: async () => void (await requireAdmin()),

    checkError(error) {
      if (hasStatus(error, 401) && error instanceof ApiError && error.fault === 'refused') expire(error);
      return Promise.resolve();
    },

    async getIdentity() {
      const admin = await requireAdmin();
      return { ...admin, fullName: fullName(admin), avatar: admin.profilePicture ?? undefined };
    },

    getPermissions: async () => (await requireAdmin()).role,

    async canAccess({ resource, action }) {
      const admin = await currentAdmin();
      return admin !== undefined && isAllowed(admin.role, resource, action);
    },

    getSession: () => session,
    refresh,

    updateIdentity(user) {
      if (session.state !== 'signedIn') return;
      const { id, role, university } = session.admin;
      set({ state: 'signedIn', admin: { ...user, id, role, university } });
    },

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

const explain = (error: unknown): Words =>
  error instanceof NotAnAdminError || (error instanceof ApiError && error.status === 0)
    ? error.words
    : phrase('sessionUnchecked', { cause: wordsOf(error) });
