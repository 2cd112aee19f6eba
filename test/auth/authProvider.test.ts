import fetchMock from 'fetch-mock';
import { describe, expect, test, vi } from 'vitest';
import { ApiError, createAuthProvider, endpoints } from '../../src/providers.ts';
import { COLLEGE_ADMIN, createFakeApi, gate, OTHER_ADMIN, SUPER_ADMIN } from '../support/fakeApi.ts';

function authWith({ me = { user: COLLEGE_ADMIN }, signIn = 500, logOut = { message: 'Bye' } } = {}) {
  const mock = fetchMock
    .createInstance()
    .get('https://api.test/api/user/me', me)
    .post('https://api.test/api/auth/signin?admin=true', signIn)
    .post('https://api.test/api/auth/logout', logOut);
  const auth = createAuthProvider({ baseUrl: 'https://api.test', fetch: mock.fetchHandler });
  return { auth, calls: () => mock.callHistory.calls() };
}
const credentials = { email: COLLEGE_ADMIN.email, password: ' pass ' };
const student = { ...COLLEGE_ADMIN, role: 'student' };

test('signing in sends the admin flag, and gives the identity without another call', async () => {
  const { auth, calls } = authWith({ signIn: { message: 'Hello', user: COLLEGE_ADMIN } });
  expect((await auth.login(credentials)).message).toBe('Hello');
  expect(await auth.getIdentity()).toMatchObject({ id: 'admin-1', fullName: 'Nora Quill' });
  expect(await auth.getPermissions()).toBe('collegeAdmin');
  expect(calls().map(({ options }) => [JSON.parse(options.body), options.credentials])).toEqual([
    [credentials, 'include'],
  ]);
});

test.each([
  [{ status: 401, body: { message: 'Wrong password' } }, 'Wrong password'],
  [{ user: student }, 'administrators only'],
  [{ message: 'No user here' }, 'could not be read'],
])('a sign-in answered with %j fails', async (signIn, message) => {
  const { auth } = authWith({ signIn, me: 401 });
  await expect(auth.login(credentials)).rejects.toThrow(message);
  await expect(auth.checkAuth()).rejects.toThrow('Nobody is signed in');
});

test('the session is checked once, however many ask', async () => {
  const { auth, calls } = authWith();
  await Promise.all([
    auth.checkAuth(),
    auth.getIdentity(),
    auth.canAccess({ resource: 'rides', action: 'list' }),
  ]);
  await auth.checkAuth();
  expect(calls()).toHaveLength(1);
});

test.each([
  [401, undefined],
  [403, undefined],
  [{ user: null }, undefined],
  [{ user: student }, expect.stringContaining('administrators only')],
  [500, expect.stringContaining('connection')],
  ['<html></html>', expect.stringContaining('connection')],
  [{ throws: new TypeError('offline') }, expect.stringContaining('connection')],
])('a session check answered with %j leaves the visitor signed out', async (me, notice) => {
  const session = await authWith({ me }).auth.refresh();
  expect([session.state, session.notice]).toEqual(['anonymous', notice]);
});

test.each([
  [401, 'expired'],
  [403, 'signedIn'],
  [500, 'signedIn'],
])('after an error with status %i the session is %s', async (status, state) => {
  const { auth } = authWith();
  await auth.checkAuth();
  await auth.checkError(new ApiError('refused', { status }));
  expect(auth.getSession().state).toBe(state);
});

test.each([
  [200, 'loggedOut'],
  [401, 'loggedOut'],
  [500, 'signedIn'],
  [{ throws: new TypeError('offline') }, 'signedIn'],
])('after a log-out answered with %j the session is %s', async (logOut, state) => {
  const { auth } = authWith({ logOut });
  await auth.checkAuth();
  const hasFailed = await auth.logout().then(
    () => false,
    () => true,
  );
  expect([auth.getSession().state, hasFailed]).toEqual([state, state === 'signedIn']);
});

test('a slow session check does not undo a later sign-in', async () => {
  const server = createFakeApi();
  const slow = gate();
  server.on(/me/, (call) => slow.hold(call, () => Response.json({ user: COLLEGE_ADMIN })));
  const auth = createAuthProvider({ fetch: server.fetch });
  const check = auth.refresh();
  await auth.login({ email: OTHER_ADMIN.email, password: 'x' });
  slow.open();
  await check;
  expect(auth.getSession().admin.id).toBe(OTHER_ADMIN._id);
});

test('signing in or out in one tab reaches the others, which stop before the cookie changes', async () => {
  const server = createFakeApi();
  const channels = [new BroadcastChannel('tabs'), new BroadcastChannel('tabs')];
  const [first, second] = channels.map((channel) => createAuthProvider({ fetch: server.fetch, channel }));
  await first.checkAuth();
  const slow = gate();
  server.on(/signin/, slow.hold);

  const signIn = second.login({ email: OTHER_ADMIN.email, password: 'x' });
  await vi.waitFor(() => expect(first.getSession().state).toBe('expired'));
  slow.open();
  await signIn;
  await vi.waitFor(() => expect(first.getSession().admin?.id).toBe(OTHER_ADMIN._id));
  await second.logout();
  await vi.waitFor(() => expect(first.getSession().state).toBe('loggedOut'));
  for (const channel of channels) channel.close();
});

describe('permissions', () => {
  async function granted(me) {
    const { auth } = authWith({ me });
    const table = {};
    for (const resource of [...Object.keys(endpoints), 'profile', 'nonsense', 'toString']) {
      for (const action of ['list', 'create', 'edit', 'delete', 'approve', 'nonsense']) {
        if (await auth.canAccess({ resource, action }))
          table[resource] = `${table[resource] ?? ''} ${action}`.trim();
      }
    }
    return table;
  }

  test('of a superAdmin', async () => {
    expect(await granted({ user: SUPER_ADMIN })).toEqual({
      universities: 'list create edit delete',
      'college-admins': 'list approve',
      skills: 'list create edit delete',
      profile: 'edit',
    });
  });

  test('of a collegeAdmin', async () => {
    expect(await granted({ user: COLLEGE_ADMIN })).toEqual({
      students: 'list delete approve',
      events: 'list approve',
      forums: 'list delete',
      rides: 'list delete',
      marketplace: 'list delete',
      'lost&found': 'list delete',
      'anonymous-reports': 'list',
      alumni: 'list approve',
      'alumni-posts': 'list delete',
      'security-numbers': 'list create edit delete',
      profile: 'edit',
    });
  });

  test.each([401, { user: student }])('of anyone else', async (me) => {
    expect(await granted(me)).toEqual({});
  });
});
