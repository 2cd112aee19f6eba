import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { DEMO_PASSWORD } from '../../server/demo/index.ts';
import { client, LAKE, NORTH, signIn, startServer, SUPER, trySignIn } from './harness.ts';

const ADMINS = '/superadmin/all-college-admins';
let server, superAdmin;

beforeAll(async () => {
  server = await startServer();
  superAdmin = await signIn(server.url, SUPER);
});
afterEach(() => vi.useRealTimers());
afterAll(() => server.stop());

const statusOfMe = async (admin) => (await admin.send('GET', '/user/me')).status;

test('sign-in sets a guarded cookie and returns the user without secrets', async () => {
  const { headers, body } = await trySignIn(server.url, ' Admin@North.example ');
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  expect(body.user).toMatchObject({ email: NORTH, university: { emailDomain: 'north.example' } });
  expect(Object.keys(body.user)).not.toContain('passwordHash');
});

test('neither password nor cookie is stored', async () => {
  const stored = await readFile(join(server.dataDir, 'campus.db-wal'), 'latin1');
  expect(stored).toContain(SUPER);
  expect(stored).not.toContain(DEMO_PASSWORD);
  expect(stored).not.toContain(superAdmin.cookie.split('=')[1]);
});

test('a wrong password, an unknown address and a student all get the same answer', async () => {
  const [student] = await (await signIn(server.url, NORTH)).rows('/collegeadmin/get-all-students');
  for (const [email, password] of [[NORTH, 'wrong'], ['nobody@north.example'], [student.email]]) {
    expect(await trySignIn(server.url, email, password)).toMatchObject({
      status: 401,
      body: { message: 'Invalid email or password' },
    });
  }
});

test.each([
  ['pending', 'Your account is waiting for approval'],
  ['rejected', 'Your account was rejected'],
])('a %s college admin cannot sign in until approved', async (status, message) => {
  const [{ _id, email }] = await superAdmin.rows(ADMINS, { status });
  expect(await trySignIn(server.url, email)).toMatchObject({ status: 403, body: { message } });
  await superAdmin.send('PUT', `/superadmin/approve-college-admin/${_id}`, { status: 'approved' });
  expect((await trySignIn(server.url, email)).status).toBe(200);
});

test('rejection ends a live session for good', async () => {
  const lake = await signIn(server.url, LAKE);
  const { user } = await lake.get('/user/me');
  for (const [status, message] of [
    ['rejected', 'Your account was rejected'],
    ['approved', 'Please sign in'],
  ]) {
    await superAdmin.send('PUT', `/superadmin/approve-college-admin/${user._id}`, { status });
    expect(await lake.send('GET', '/user/me')).toMatchObject({ status: 401, body: { message } });
  }
});

test('log-out revokes that cookie and no other', async () => {
  const [laptop, phone] = [await signIn(server.url, NORTH), await signIn(server.url, NORTH)];
  expect((await laptop.send('POST', '/auth/logout')).status).toBe(200);
  expect(await statusOfMe(laptop)).toBe(401);
  expect(await statusOfMe(phone)).toBe(200);
});

test('a session expires after a week', async () => {
  const north = await signIn(server.url, NORTH);
  vi.setSystemTime(Date.now() + 7 * 24 * 60 * 60 * 1000 + 1000);
  expect(await statusOfMe(north)).toBe(401);
});

test('ten failures lock one account for a minute', async () => {
  const email = 'colleague@north.example';
  const guesses = await Promise.all(Array.from({ length: 12 }, () => trySignIn(server.url, email, 'wrong')));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

  const locked = await trySignIn(server.url, email.toUpperCase());
  expect(locked.status).toBe(429);
  expect(Number(locked.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await trySignIn(server.url, NORTH)).status).toBe(200);

  vi.setSystemTime(Date.now() + 61_000);
  expect((await trySignIn(server.url, email)).status).toBe(200);
}, 20_000);

test('good sign-ins are not throttled, even at once', async () => {
  const replies = await Promise.all(Array.from({ length: 30 }, () => trySignIn(server.url, SUPER)));
  expect(replies.map(({ status }) => status)).toEqual(Array(30).fill(200));
});

test.each([
  [{ origin: 'http://elsewhere.example' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ 'sec-fetch-site': 'same-origin', origin: 'https://behind-tls.example' }, 200],
])('a write with %j gets %i', async (headers, status) => {
  expect((await client(server.url).send('POST', '/auth/logout', undefined, headers)).status).toBe(status);
});

test('a write from its own origin is accepted', async () => {
  const reply = await client(server.url).send('POST', '/auth/logout', undefined, { origin: server.url });
  expect(reply.status).toBe(200);
});
