import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createAuthProvider, createDataProvider } from '../../src/providers.ts';
import withCookies from 'fetch-cookie';
import { COLLEGE_ADMIN, createFakeApi, times } from '../support/fakeApi.ts';
import { serveThroughProxy } from '../support/servePlatform.ts';
import { serveMock } from './command.ts';
import { get, proxyTo, startProxy } from './proxy.ts';

const REPORTS = '/api/collegeadmin/reports';
const report = { title: 'Dark path', reason: 'No lamps', location: 'Gate 2' };
const sent = JSON.stringify({
  authors: ['u1'],
  data: [
    {
      _id: 'r1',
      ...report,
      createdAt: '2026-03-05T23:41:07.000Z',
      updatedAt: 'u1',
      reportedBy: 'u1',
      user: 'u1',
    },
    { ...report, location: { by: 'u1' }, createdBy: { _id: 'u1' } },
  ],
});
const cleaned = {
  status: 200,
  body: JSON.stringify({
    data: [
      { _id: 'r1', ...report, createdAt: '2026-03-05' },
      { ...report, location: '', createdAt: null },
    ],
  }),
};

test.each([false, true])(
  'only the safe fields pass, under any spelling of the path (journal: %s)',
  async (hasJournal) => {
    const { url } = await startProxy(await serveMock((_request, response) => response.end(sent)), hasJournal);
    for (const path of [
      `${REPORTS}?page=2`,
      '/api/CollegeAdmin/REPORTS',
      `${REPORTS}/`,
      '/api//collegeadmin//reports//',
      '/%61pi/collegeadmin/%72eports',
      '/api/collegeadmin%2Freports',
      '/api/./collegeadmin/x/../reports',
      '/api/collegeadmin/x/%2e%2E/reports',
      '/api/collegeadmin\\reports',
      `${REPORTS};v=1`,
    ]) {
      expect(await get(url, path), path).toMatchObject(cleaned);
    }
    expect((await get(url, '/api/forum/get-all-forums')).body).toBe(sent);
  },
);

test('only the specified query keys reach the platform, and no other call under that path', async () => {
  const { url, received } = await proxyTo((response) => response.end(sent));
  await get(url, `${REPORTS}?createdBy=u1&page=2&limit=5&title=Dark&title[$ne]=x&sort=createdBy`);
  expect((await get(url, `${REPORTS}/user/u1`)).status).toBe(404);
  expect(received.map(({ url }) => url)).toEqual([`${REPORTS}?page=2&limit=5&title=Dark`]);
});

test.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
])('a reply in %s is cleaned, and leaves no trace in the headers', async (encoding, compress) => {
  const { url, received } = await proxyTo((response) =>
    response
      .writeHead(200, { 'content-encoding': encoding, etag: 'W/"of-the-author"', 'x-author': 'u1' })
      .end(compress(sent)),
  );
  const reply = await get(url, REPORTS, { range: 'bytes=20-', 'if-none-match': 'W/"a-guess"' });
  expect(reply).toMatchObject(cleaned);
  expect(JSON.stringify([reply.headers, received])).not.toMatch(
    /etag|content-encoding|range|a-guess|x-author/,
  );
});

test.each([
  ['is cut off', 200, {}, () => sent.slice(0, -3)],
  ['has an unknown encoding', 200, { 'content-encoding': 'other' }, () => `?${sent}`],
  ['redirects', 308, { location: '/api/v2/reports' }, () => sent],
  ['is over 8 MB', 200, {}, () => sent.padEnd(9e6)],
  ['unpacks to over 8 MB', 200, { 'content-encoding': 'gzip' }, () => gzipSync(sent.padEnd(9e6))],
  ['has over 500,000 values', 200, {}, () => `{"data":[],"more":[${'{},'.repeat(500_000)}{}]}`],
  ['has over 50,000 rows', 200, {}, () => `{"data":[${'0,'.repeat(50_000)}0]}`],
])('a reply that %s is not passed on', async (_, status, headers, body) => {
  const { url } = await proxyTo((response) => response.writeHead(status, headers).end(body()));
  const reply = await get(url, REPORTS);
  expect(reply.status).toBe(502);
  expect(reply.body).toMatch(/not in the expected form|larger than 8 MB|at most 50,000/);
});

test('brackets in a report’s text count towards no limit', async () => {
  const body = JSON.stringify({ data: [{ title: '"{[,'.repeat(200_000) }] });
  const { url } = await proxyTo((response) => response.end(body));
  expect((await get(url, REPORTS)).status).toBe(200);
});

test('a refusal keeps its status, words and Retry-After, and nothing else', async () => {
  const { url } = await proxyTo((response) =>
    response.writeHead(429, { 'retry-after': '7' }).end('{"message":"Later","user":"u1"}'),
  );
  expect(await get(url, REPORTS)).toMatchObject({
    status: 429,
    headers: { 'retry-after': '7' },
    body: '{"message":"Later"}',
  });
});

/** 45 reports without ids, all by one person. Five name them, and the platform's search finds all by that name. */
function platformThatSearchesAuthors() {
  const reports = times(45, (n) => ({
    title: `Report ${n}`,
    reason: n > 40 ? 'Heard a whistle' : 'Dark',
    createdAt: '2026-03-05T23:41:07Z',
  }));
  const api = createFakeApi({ rows: { 'anonymous-reports': reports } });
  const { fetch } = api;
  api.fetch = (url, ...rest) => fetch(url.replace(/search=whistle/i, 'search='), ...rest);
  return api;
}

test('a search neither sends nor counts the reports that matched by their author, with or without the proxy', async () => {
  const api = platformThatSearchesAuthors();
  const { url, close } = await serveThroughProxy(api);
  onTestFinished(close);
  const connection = { baseUrl: url, fetch: withCookies(fetch) };
  await createAuthProvider(connection).login({ email: COLLEGE_ADMIN.email, password: 'any' });

  const reply = await (await connection.fetch(`${url}${REPORTS}?search=Whistle&page=2&limit=3`)).json();
  expect(reply.data.map(({ title }) => title)).toEqual(['Report 44', 'Report 45']);
  expect(reply.pagination).toEqual({ totalItems: 5, totalPages: 2 });
  expect(api.calls.filter(({ query }) => query.search)).toEqual([]);

  const find = (options) =>
    createDataProvider(options).getList('anonymous-reports', { filter: { search: 'Whistle' } });
  const direct = await find({ fetch: api.fetch });
  expect([direct.total, direct.data.length]).toEqual([5, 5]);
  // With the same keys, which cases are kept under.
  expect(await find(connection)).toEqual(direct);
});
