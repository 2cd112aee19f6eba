import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HostStatus } from '../../src/dataProvider/HostStatus.ts';
import { createAuthProvider, createDataProvider } from '../../src/providers.ts';
import { COLLEGE_ADMIN, createFakeApi, refusal, students } from '../support/fakeApi.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const busy = (seconds) => refusal(429, 'Too many', seconds ? { 'Retry-After': String(seconds) } : {});

function openTab(options = {}) {
  const platform = createFakeApi({ rows: { students: students(3) } });
  const tab = { platform, hostStatus: new HostStatus(), wakesAt: 0, caching: new Set() };
  const fetch = (url, init) =>
    new Promise((resolve, reject) => {
      if (init.method === 'GET') tab.caching.add(init.cache);
      init.signal.addEventListener('abort', () => reject(init.signal.reason));
      const answer = () => resolve(platform.fetch(url, init));
      if (tab.wakesAt > Date.now()) setTimeout(answer, tab.wakesAt - Date.now());
      else answer();
    });
  const connection = { fetch, hostStatus: tab.hostStatus, ...options };
  return Object.assign(tab, { auth: createAuthProvider(connection), data: createDataProvider(connection) });
}

test('after a 429 every read waits for Retry-After, and the session is not given up', async () => {
  const { platform, hostStatus, auth, data } = openTab();
  platform.on(/me/, busy(90), 1);
  const session = auth.refresh();
  await pass(0);
  expect(hostStatus.getState().pausedUntil).toBe(Date.now() + 90_000);

  const list = data.getList('students');
  await pass(89);
  expect([platform.calls.length, auth.getSession().state]).toEqual([1, 'checking']);
  await pass(1);
  expect([(await session).state, (await list).total]).toEqual(['signedIn', 3]);
  expect(hostStatus.getState().pausedUntil).toBeUndefined();
});

test('without Retry-After the pause doubles, up to a minute', async () => {
  const { platform, data } = openTab();
  platform.on(/students/, busy());
  void data.getList('students');
  await pass(1 + 2 + 4 + 8 + 16 + 32 + 60 + 60);
  expect(platform.calls).toHaveLength(9);
});

test('a write that meets a 429 is not repeated, and holds the reads back', async () => {
  const { platform, data } = openTab();
  platform.on(/^PUT/, busy(30), 1);
  await expect(data.approve('students', { id: 's1', status: 'approved' })).rejects.toMatchObject({
    status: 429,
  });
  const controller = new AbortController();
  const read = data.getList('students', { signal: controller.signal });
  controller.abort();
  await expect(read).rejects.toMatchObject({ name: 'AbortError' });
  void data.getList('students');
  await pass(29);
  expect(platform.calls).toHaveLength(1);
});

test('a sign-in that is locked out pauses nothing', async () => {
  const { platform, hostStatus, auth } = openTab();
  platform.on(/signin/, busy(60));
  await expect(auth.login({ email: COLLEGE_ADMIN.email, password: 'x' })).rejects.toThrow('Too many');
  expect(hostStatus.getState().pausedUntil).toBeUndefined();
});

test.each([
  ['the session check', ({ auth }) => auth.checkAuth()],
  ['a sign-in', ({ auth }) => auth.login({ email: COLLEGE_ADMIN.email, password: 'x' })],
  ['a list', ({ data }) => data.getList('students')],
  ['a write', ({ data }) => data.create('skills', { data: { name: 'Chess' } })],
])('%s waits for a host that takes 50 s to wake', async (_, call) => {
  const tab = openTab();
  tab.wakesAt = Date.now() + 50_000;
  const done = call(tab);
  await pass(49);
  expect(tab.hostStatus.getState().isSlow).toBe(true);
  await pass(1);
  await done;
  expect([tab.hostStatus.getState().isSlow, tab.platform.calls.length]).toEqual([false, 1]);
});

test('no read may be stored by the browser', async () => {
  const { auth, data, caching } = openTab();
  await Promise.all([auth.checkAuth(), data.getList('students')]);
  expect([...caching]).toEqual(['no-store']);
});

test('a write to a host that has just answered is given up after 15 s', async () => {
  const tab = openTab();
  await tab.data.getList('students');
  tab.wakesAt = Date.now() + 50_000;
  const failure = tab.data.delete('students', { id: 's1' }).catch((error) => error);
  await pass(15);
  expect(await failure).toMatchObject({ fault: 'timeout', outcomeUnknown: true });
});

test('the students’ approval can be another call, and the alumni keep theirs', async () => {
  const { platform, data } = openTab({ studentApproval: '/api/students/{id}/decide' });
  platform.on(/^PUT/, () => Response.json({}));
  for (const resource of ['students', 'alumni'])
    await data.approve(resource, { id: 'a/1', status: 'rejected' });
  expect(platform.writes().map(({ path }) => path)).toEqual([
    '/students/a%2F1/decide',
    '/collegeadmin/approve-alumni/a%2F1',
  ]);
});
