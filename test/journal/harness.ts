import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { startProxyServer } from '../../server/proxy/index.ts';
import { serveMock } from '../cli/command.ts';
import { makeTempDir, removeDir } from '../server/harness.ts';

export const APPROVE = '/api/collegeadmin/approve-alumni';
export const DELETE_FORUM = '/api/collegeadmin/delete-forum';

export const admin = (_id, university, rest = {}) => ({
  _id,
  firstName: _id[0].toUpperCase() + _id.slice(1),
  lastName: 'Admin',
  email: `${_id}@campus.example`,
  role: 'collegeAdmin',
  university,
  ...rest,
});

export async function tempDir() {
  const dir = await makeTempDir();
  onTestFinished(() => removeDir(dir));
  return dir;
}

/** A platform that knows its users by the cookie `who=<id>`, and takes every write unless `answer` is replaced. */
export async function startPlatform(others = []) {
  const users = [
    admin('ann', { _id: 'north' }),
    admin('bob', { _id: 'north' }),
    admin('lia', { _id: 'lake' }),
  ];
  const platform = {
    users: Object.fromEntries([...users, ...others].map((user) => [user._id, user])),
    writes: [],
    timesAsked: 0,
    me: (user) => (user ? [200, { user }] : [401, { message: 'Not signed in' }]),
    answer: () => [200, { message: 'Done' }],
    /** Keeps writes waiting until the function that it returns is called with their answer. */
    hold() {
      let release;
      const answer = new Promise((resolve) => (release = resolve));
      platform.answer = () => answer;
      return (reply = [200, { message: 'Done' }]) => release(reply);
    },
    received: (count) =>
      vi.waitUntil(() => platform.writes.length >= count, { timeout: 20_000, interval: 5 }),
  };
  platform.url = await serveMock(async (request, response) => {
    const { method, url, headers } = request;
    const call = { method, url, headers, body: await text(request) };
    const isMe = url === '/api/user/me';
    if (isMe) platform.timesAsked++;
    if (method !== 'GET') platform.writes.push(call);
    const user = platform.users[/who=(\w+)/.exec(headers.cookie)?.[1]];
    const [status, body, replyHeaders] = await (isMe ? platform.me(user) : platform.answer(call));
    if (!status) return response.destroy();
    response.writeHead(status, { 'content-type': 'application/json', ...replyHeaders });
    response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  return platform;
}

export function visitor(url, who) {
  async function send(method, path, body, context) {
    const response = await fetch(url + path, {
      method,
      headers: {
        cookie: `who=${who}; secret=crumbs`,
        ...(body && { 'content-type': 'application/json' }),
        ...(context && { 'journal-context': encodeURIComponent(JSON.stringify(context)) }),
      },
      body: body && JSON.stringify(body),
    });
    const { status, headers } = response;
    const reply = await response.text();
    return {
      status,
      body: reply.startsWith('{') ? JSON.parse(reply) : reply,
      entry: Number(headers.get('journal-entry')) || undefined,
      retryAfter: headers.get('retry-after'),
      position: Number(headers.get('journal-position')),
    };
  }
  const get = async (path, query = {}) =>
    (await send('GET', `/journal${path}?${new URLSearchParams(query)}`)).body;
  return {
    send,
    get,
    history: async (query) => (await get('/history', query)).data,
    view: async () => (await send('GET', '/api/user/me')).position,
    decide: (id, status, context) => send('PUT', `${APPROVE}/${id}`, { status }, context),
    poll: async (body = {}) => (await send('POST', '/journal/live', { tab: 'tab', ...body })).body,
  };
}

/** The proxy with a journal, for the length of one test. */
export async function startJournal({ others, ...options } = {}) {
  const platform = options.platform ?? (await startPlatform(others));
  const dataDir = options.dataDir ?? (await tempDir());
  const site = { consoleDir: dataDir, host: '127.0.0.1', port: 0 };
  const server = await startProxyServer({ ...site, ...options, dataDir, platform: platform.url });
  onTestFinished(server.close);
  const as = (who) => visitor(server.url, who);
  return { ...server, platform, dataDir, as, ann: as('ann'), bob: as('bob'), lia: as('lia') };
}

/** Moves the date that the server sees, and leaves its timers alone. */
export function skipAhead(ms) {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => void vi.useRealTimers());
}

/** Every byte of the journal's files, as text. */
export async function onDisk(dataDir) {
  const names = (await readdir(dataDir)).filter((name) => /^journal\.db(-wal)?$/.test(name));
  return (await Promise.all(names.map((name) => readFile(join(dataDir, name), 'utf8')))).join('');
}
