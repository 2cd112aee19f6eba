import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeTempDir, removeDir, startServer } from './harness.ts';

const PAGE = '<!doctype html><title>Console</title>';
const SCRIPT = 'console.log(1)';
let server, consoleDir;

beforeAll(async () => {
  consoleDir = await makeTempDir();
  await mkdir(join(consoleDir, 'assets'));
  await writeFile(join(consoleDir, 'index.html'), PAGE);
  await writeFile(join(consoleDir, 'assets/app-1a2b.js'), SCRIPT);
  await writeFile(join(consoleDir, 'assets/app-1a2b.js.gz'), gzipSync(SCRIPT));
  await writeFile(join(consoleDir, 'assets/app-1a2b.js.br'), brotliCompressSync(SCRIPT));
  server = await startServer({ consoleDir });
});
afterAll(() => Promise.all([server.stop(), removeDir(consoleDir)]));

test.each(['/', '/dashboard/college-admin/lost&found', '/dashboard/admin/skills?search=node.js', '/apiary'])(
  '%s is the console, never stale',
  async (path) => {
    const response = await fetch(server.url + path);
    expect(response.status).toBe(200);
    expect(response.headers.get('cache-control')).toBe('no-cache');
    expect(await response.text()).toBe(PAGE);
  },
);

test.each(['/assets/gone.js', '/assets/gone', '/favicon.ico', '/api', '/api/nothing'])(
  '%s is a JSON 404',
  async (path) => {
    const response = await fetch(server.url + path);
    expect(response.status).toBe(404);
    expect(await response.json()).toEqual({ message: 'Not found', phrase: { key: 'notFound' } });
  },
);

test.each(['br', 'gzip'])('a hashed file is sent as %s, to be kept for good', async (encoding) => {
  const response = await fetch(`${server.url}/assets/app-1a2b.js`, {
    headers: { 'accept-encoding': encoding },
  });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': encoding,
    'content-type': expect.stringContaining('javascript'),
    'cache-control': 'public, max-age=31536000, immutable',
    vary: 'accept-encoding',
  });
  expect(await response.text()).toBe(SCRIPT);
});

test('no inline or foreign script may run, and plain HTTP is not upgraded', async () => {
  const { headers } = await fetch(server.url);
  const directives = headers.get('content-security-policy').split(';');
  expect(directives).toContain("script-src 'self'");
  expect(directives).not.toContain('upgrade-insecure-requests');
  expect(headers.has('strict-transport-security')).toBe(false);
});
