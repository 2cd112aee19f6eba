import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { startProxyServer } from '../../server/proxy/index.ts';
import { makeTempDir, NORTH, removeDir, signIn, startServer, trySignIn } from '../server/harness.ts';
import { serveMock } from './command.ts';

/** A proxy in front of a platform that gives one answer, and records what it was asked. */
async function proxyTo(answer = (response) => response.end('{}'), basePath = '') {
  const received = [];
  const platform = await serveMock(async (request, response) => {
    received.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    answer(response);
  });
  const consoleDir = await makeTempDir();
  const { url, close } = await startProxyServer({
    platform: platform + basePath,
    consoleDir,
    host: '127.0.0.1',
    port: 0,
  });
  onTestFinished(() => close().then(() => removeDir(consoleDir)));
  return { url, platform, received };
}

test.each([
  [
    'token=a=b; Domain=.campus.example; Path=/v1; HttpOnly; Secure; SameSite=None',
    'http',
    'token=a=b; HttpOnly; Path=/; SameSite=Lax',
  ],
  [
    'token=a; domain=campus.example; Max-Age=60; SameSite=Strict',
    'https',
    'token=a; Max-Age=60; SameSite=Strict; Path=/; Secure',
  ],
  ['__Host-token=a; Path=/; Secure', 'http', '__Host-token=a; Path=/; SameSite=Lax; Secure'],
])('the cookie %s is made fit for this host over %s', async (sent, protocol, expected) => {
  const { url } = await proxyTo((response) => response.setHeader('set-cookie', [sent, 'other=1']).end('{}'));
  const { headers } = await fetch(`${url}/api/auth/signin`, {
    method: 'POST',
    headers: { 'x-forwarded-proto': protocol },
  });
  expect(headers.getSetCookie()).toEqual([expected, expect.stringMatching(/^other=1;/)]);
});

test('the platform sees its own host, origin and path, with the cookie and query as sent', async () => {
  const { url, platform, received } = await proxyTo(undefined, '/v1');
  await fetch(`${url}/api/collegeAdmin/delete-user/a%2Fb?search=a%26b+c`, {
    method: 'DELETE',
    headers: { origin: url, cookie: 'token=a' },
  });
  expect(received).toMatchObject([
    {
      url: '/v1/api/collegeAdmin/delete-user/a%2Fb?search=a%26b+c',
      headers: { host: new URL(platform).host, origin: platform, cookie: 'token=a' },
    },
  ]);
});

test('a write from another origin never reaches the platform', async () => {
  const { url, received } = await proxyTo();
  const { status } = await fetch(`${url}/api/auth/logout`, {
    method: 'POST',
    headers: { origin: 'https://elsewhere.example' },
  });
  expect({ status, received }).toEqual({ status: 403, received: [] });
});

test('the platform’s CORS headers do not open this host to other sites', async () => {
  const { url } = await proxyTo((response) =>
    response.setHeader('access-control-allow-origin', '*').end('{}'),
  );
  expect((await fetch(`${url}/api/user/me`)).headers.has('access-control-allow-origin')).toBe(false);
});

test.each(['multipart/form-data; boundary=x', 'application/json', 'text/plain'])(
  'a large %s body arrives intact',
  async (type) => {
    const { url, received } = await proxyTo();
    const body = randomBytes(6 * 1024 * 1024);
    await fetch(`${url}/api/user/update-profile`, { method: 'PUT', headers: { 'content-type': type }, body });
    expect(received[0].headers['content-type']).toBe(type);
    expect(received[0].body.equals(body)).toBe(true);
  },
);

test.each([404, 429, 503])('a %i passes intact, and is not tried again', async (status) => {
  const { url, received } = await proxyTo((response) =>
    response.writeHead(status, { 'retry-after': '1' }).end('{"message":"No"}'),
  );
  const response = await fetch(`${url}/api/user/me`);
  expect([response.status, response.headers.get('retry-after'), await response.text()]).toEqual([
    status,
    '1',
    '{"message":"No"}',
  ]);
  expect(received).toHaveLength(1);
});

test('a platform that hangs up gives a 502 with a message', async () => {
  const { url } = await proxyTo((response) => response.destroy());
  const response = await fetch(`${url}/api/user/me`);
  expect(response.status).toBe(502);
  expect((await response.json()).message).toContain('Could not reach the platform');
});

test('a sign-in passes through, and gets a 502 once the platform is down', async () => {
  const platform = await startServer();
  const proxy = await startProxyServer({
    platform: platform.url,
    consoleDir: platform.dataDir,
    host: '127.0.0.1',
    port: 0,
  });
  onTestFinished(proxy.close);
  const admin = await signIn(proxy.url, NORTH);
  expect((await admin.get('/user/me')).user.email).toBe(NORTH);

  await platform.stop();
  expect((await trySignIn(proxy.url, NORTH)).status).toBe(502);
});
