import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DEMO_PASSWORD, startLocalServer } from '../../server/demo/index.ts';

export const SUPER = 'super@campus.example';
export const NORTH = 'admin@north.example';
export const LAKE = 'admin@lake.example';

export const makeTempDir = () => mkdtemp(join(tmpdir(), 'campus-admin-'));
export const removeDir = (dir) => rm(dir, { recursive: true, force: true });

/** A freshly seeded server. `stop` also removes its data. */
export async function startServer(options = {}) {
  const dataDir = await makeTempDir();
  const server = await startLocalServer({ port: 0, dataDir, consoleDir: dataDir, ...options });
  return { ...server, dataDir, stop: () => server.close().then(() => removeDir(dataDir)) };
}

export function client(url, cookie = '') {
  async function send(method, path, body, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { cookie, ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async function get(path, query = {}) {
    const { status, body } = await send('GET', `${path}?${new URLSearchParams(query)}`);
    expect(status, body.message).toBe(200);
    return body;
  }

  async function rows(path, query = {}) {
    const body = await get(path, { limit: 1000, ...query });
    return body.data ?? body.rides;
  }

  return { cookie, send, get, rows };
}

export const trySignIn = (url, email, password = DEMO_PASSWORD) =>
  client(url).send('POST', '/auth/signin?admin=true', { email, password });

export async function signIn(url, email) {
  const { status, headers } = await trySignIn(url, email);
  expect(status).toBe(200);
  return client(url, headers.get('set-cookie').split(';')[0]);
}

export function form(...entries) {
  const data = new FormData();
  for (const [name, value] of entries) data.append(name, value);
  return data;
}
