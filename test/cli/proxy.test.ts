import { randomBytes } from 'node:crypto';
import { request as httpRequest } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startProxyServer } from '../../server/proxy/index.ts';
import { HostStatus } from '../../src/dataProvider/HostStatus.ts';
import { createDataProvider } from '../../src/providers.ts';
import { NORTH, signIn, startServer, trySignIn } from '../server/harness.ts';
import { COLLEGE_ADMIN } from '../support/fakeApi.ts';
import { serveMock } from './command.ts';
import { get, proxyTo, startProxy } from './proxy.ts';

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

test('what is meant for a journal never reaches the platform', async () => {
  const { url, received } = await proxyTo();
  const headers = { 'journal-context': 'Spam', 'content-type': 'application/json' };
  await fetch(`${url}/api/ride/delete-ride/1`, { method: 'DELETE', headers, body: '{"copy":{}}' });
  expect(JSON.stringify(received)).not.toMatch(/Spam|content-/);
  expect(received.map(({ body }) => body.length)).toEqual([0]);
});

test.each(['/api/../admin', '/api/%2e%2e/admin', '/api/..%2fadmin', '/api/..;/admin', '/api/a//../user/me'])(
  '%s is refused, since it may lead elsewhere',
  async (path) => {
    const { url, received } = await proxyTo(undefined, '/v1');
    expect([(await get(url, path)).status, received]).toEqual([400, []]);
  },
);

describe('with a platform that hangs', () => {
  async function hangingCalls(count) {
    const open = new Set();
    const platform = await serveMock((request, response) => {
      if (request.url === '/api/quick') return response.end('{}');
      open.add(response.on('close', () => open.delete(response)));
    });
    const proxy = await startProxy(platform);
    const calls = Array.from({ length: count }, () =>
      httpRequest(`${proxy.url}/api/slow`)
        .on('error', () => {})
        .end(),
    );
    const untilOpen = (size) => vi.waitFor(() => expect(open.size).toBe(size), { timeout: 20_000 });
    await untilOpen(count);
    return { ...proxy, calls, untilOpen };
  }

  test('other calls still pass, and those that the browser gives up are ended', async () => {
    const { url, calls, untilOpen } = await hangingCalls(150);
    expect((await fetch(`${url}/api/quick`)).status).toBe(200);
    for (const call of calls) call.destroy();
    await untilOpen(0);
  });

  test('stopping does not wait for it', async () => {
    const { close, untilOpen } = await hangingCalls(3);
    await close();
    await untilOpen(0);
  });
});

test.each([
  ['reads on', () => {}],
  ['hangs up', (request) => request.socket.destroy()],
])('a 413 passes when the platform sends it during the upload, and %s', async (_, then) => {
  const platform = await serveMock((request, response) =>
    response.writeHead(413).end('{"message":"Too large"}', () => then(request)),
  );
  const { url } = await startProxy(platform);
  for (let round = 0; round < 5; round++) {
    const response = await fetch(`${url}/api/user/update-profile`, {
      method: 'PUT',
      body: Buffer.alloc(8e6),
    });
    expect([response.status, await response.text()]).toEqual([413, '{"message":"Too large"}']);
  }
});

test('what a CDN in front of this server added is dropped, and the caller’s address is kept', async () => {
  const { url, received } = await proxyTo();
  const headers = {
    'cf-connecting-ip': '203.0.113.9',
    'cf-ray': 'r',
    'cdn-loop': 'c',
    'x-forwarded-for': '203.0.113.9',
  };
  await get(url, '/api/user/me', headers);
  expect(Object.keys(headers).filter((name) => name in received[0].headers)).toEqual(['x-forwarded-for']);
});

test.each([
  [{ etag: 'W/"1"' }, 'no-store', undefined],
  [{ etag: 'W/"1"', 'cache-control': 'public, max-age=600' }, 'no-store', undefined],
  [{ etag: 'W/"1"', 'cache-control': 'max-age=600', 'content-type': 'image/png' }, 'max-age=600', 'W/"1"'],
])('a reply with %j goes on as %s', async (sent, cacheControl, etag) => {
  const { url } = await proxyTo((response) => response.writeHead(200, sent).end('{}'));
  const { headers } = await get(url, '/api/user/me');
  expect([headers['cache-control'], headers.etag]).toEqual([cacheControl, etag]);
});

test('a tab that was opened with a journal learns that it is gone', async () => {
  const { url } = await proxyTo((response) => response.end('{"data":[]}'));
  for (const ask of [(api) => api.getList('rides'), (api) => api.getNews({}).catch(() => {})]) {
    const hostStatus = new HostStatus();
    await ask(createDataProvider({ baseUrl: url, hasJournal: true, hostStatus }));
    expect(hostStatus.getState().isJournalGone).toBe(true);
  }
});

test('a write whose reply never ends is cut off at the limit, and its outcome is unknown', async () => {
  const platform = await serveMock((request, response) => {
    if (request.method === 'GET') return response.end(JSON.stringify({ user: COLLEGE_ADMIN }));
    const pour = () => {
      while (response.write(Buffer.alloc(65_536, ' ')));
    };
    response.on('drain', pour);
    pour();
  });
  const { url } = await startProxy(platform, true);
  await expect(createDataProvider({ baseUrl: url }).delete('rides', { id: 'r1' })).rejects.toMatchObject({
    message: 'The platform’s reply is larger than 8 MB, and was not read.',
    outcomeUnknown: true,
  });
});
