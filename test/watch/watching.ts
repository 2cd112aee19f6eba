// A platform that lists oldest first and caps `limit`, a mail server and a webhook, all on loopback.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { json as readJson, text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished, vi } from 'vitest';
import { startProxyServer } from '../../server/proxy/index.ts';
import { PARTS } from '../../server/watch/parts.ts';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { createAuthProvider, createDataProvider } from '../../src/providers.ts';
import withCookies from 'fetch-cookie';
import { serveMock } from '../cli/command.ts';
import { tempDir } from '../journal/harness.ts';
import { COLLEGE_ADMIN, createFakeApi, times } from '../support/fakeApi.ts';
import { servePlatform } from '../support/servePlatform.ts';

export const REPORTS = 'anonymous-reports';
export const READ_REPORTS = /GET \/collegeadmin\/reports/;
export const NORA = 'nora@north.example';
export const OMAR = 'omar@north.example';
export const WATCHER = { ...COLLEGE_ADMIN, _id: 'watcher', email: 'watch@north.example' };
export const SECRETS = {
  password: 'secret-of-the-account',
  smtp: 'secret-of-the-mail',
  webhook: 'secret-of-the-hook',
};
export const MINUTE = 60_000;

/** Reports have no ids, as the specification allows. */
export const report = (n) => ({
  title: `Matter ${n}`,
  reason: 'Private words',
  createdAt: '2026-03-01T23:10:42.000Z',
});
export const posts = (count, prefix = 'p') =>
  times(count, (n) => ({ _id: `${prefix}${n}`, title: `Post ${n}`, replies: [] }));

async function startMailServer() {
  const mail = { received: [], isDown: false, refuses: [], onData: async () => {} };
  const server = new SMTPServer({
    logger: false,
    closeTimeout: 1,
    onConnect: (_session, done) =>
      done(mail.isDown ? Object.assign(new Error('Down'), { responseCode: 421 }) : null),
    onAuth: ({ password }, _session, done) =>
      password === SECRETS.smtp ? done(null, { user: 'watch' }) : done(new Error(`Not ${password}`)),
    onRcptTo: ({ address }, _session, done) =>
      done(mail.refuses.includes(address) ? new Error('No such box') : null),
    async onData(stream, { envelope }, done) {
      const raw = (await text(stream)).replaceAll('=\r\n', '');
      await mail.onData();
      const subject = /^Subject: (.*(\r\n .*)*)/m.exec(raw)[1].replaceAll('\r\n', '');
      mail.received.push({ to: envelope.rcptTo.map(({ address }) => address).join(), subject, raw });
      done();
    },
  });
  // A sender that is killed drops its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(mail, {
    url: `smtp://watch:${SECRETS.smtp}@127.0.0.1:${server.server.address().port}`,
    /** What has come since the last time. */
    take: () => mail.received.splice(0).map(({ to, subject }) => `${to} ${subject}`),
  });
}

async function startWebhook() {
  const hook = { received: [], status: 200, take: () => hook.received.splice(0).map(({ text }) => text) };
  const url = await serveMock(async (request, response) => {
    const body = await readJson(request);
    if (hook.status === 200) hook.received.push(body);
    response.writeHead(hook.status, { location: '/elsewhere' }).end();
  });
  return Object.assign(hook, { url: `${url}/${SECRETS.webhook}` });
}

export async function startSurroundings({ rows = {}, cap = 10 } = {}) {
  const api = createFakeApi({ rows: { [REPORTS]: [], ...rows }, cap });
  api.accounts.push({ ...WATCHER });
  const platform = await servePlatform(api);
  onTestFinished(platform.close);
  const [mail, hook, dataDir] = await Promise.all([startMailServer(), startWebhook(), tempDir()]);
  const setUp = {
    publicUrl: 'https://admin.campus.example',
    smtp: mail.url,
    from: 'alerts@campus.example',
    accounts: [{ email: WATCHER.email, password: SECRETS.password, webhook: hook.url }],
  };
  return {
    api,
    platform,
    mail,
    hook,
    dataDir,
    setUp,
    reports: api.rows[REPORTS],
    /** The watch's calls since the last time, each as its list's name and page, or else its path. */
    takeCalls: () =>
      api.calls
        .splice(0)
        .filter(({ as, body }) => as === WATCHER._id || body?.email === WATCHER.email)
        .map(({ path, query }) => {
          const list = Object.keys(endpoints).find((name) => endpoints[name].list === path);
          return list ? `${list} ${query.page}` : path;
        }),
  };
}

export async function writeSetUp(content, mode = 0o600) {
  const file = join(await tempDir(), 'watch.json');
  await writeFile(file, typeof content === 'string' ? content : JSON.stringify(content), { mode });
  return file;
}

/** An admin's dataProvider. The journal knows them from here on. */
export async function signIn(baseUrl, email, password = 'any') {
  const options = { baseUrl, fetch: withCookies(fetch), hasJournal: true };
  await createAuthProvider(options).login({ email, password });
  const data = createDataProvider(options);
  await data.getList('colleagues');
  return { ...data, status: async () => (await data.getWatch()).data };
}

/** The proxy with a watch whose clock never ticks, after its first round. Nora has signed in. */
export async function startWatching(options = {}) {
  const around = await startSurroundings(options);
  const logged = [];
  const stderr = vi
    .spyOn(process.stderr, 'write')
    .mockImplementation((line) => logged.push(String(line)) > 0);
  onTestFinished(() => stderr.mockRestore());

  const watching = {
    ...around,
    log: () => logged.join(''),
    async start(watchSetUp = around.setUp) {
      await watching.server?.close();
      const { platform, dataDir } = around;
      const site = { platform: platform.url, dataDir, consoleDir: dataDir, host: '127.0.0.1', port: 0 };
      watching.server = await startProxyServer({
        ...site,
        watchSetUp: watchSetUp ?? undefined,
        watchEvery: 3600,
        keepDays: options.keepDays,
      });
      await watching.server.watch.idle();
      watching.nora = await watching.as(NORA);
    },
    as: (email) => signIn(watching.server.url, email),
    health: async () => {
      const response = await fetch(`${watching.server.url}/healthz`);
      return { code: response.status, ...(await response.json()) };
    },
    /** Gives each round's calls. */
    async rounds(count = 1) {
      const calls = [];
      for (let round = 0; round < count; round++) {
        around.takeCalls();
        await watching.server.watch.nextRound();
        calls.push(around.takeCalls());
      }
      return calls;
    },
  };
  onTestFinished(() => watching.server?.close());
  options.before?.(watching);
  await watching.start();
  return watching;
}

export function addPart(part) {
  PARTS.push(part);
  onTestFinished(() => void PARTS.splice(PARTS.indexOf(part), 1));
}

/** Every reading from here on. */
export function listen() {
  const readings = [];
  addPart({ hear: (reading) => void readings.push(reading) });
  const of = (name) => readings.filter(({ resource }) => resource === name);
  return {
    rows: (name) => of(name).flatMap(({ rows }) => rows),
    arrived: (name) => of(name).flatMap(({ arrived }) => [...arrived]),
    changed: (name) => of(name).flatMap(({ changed }) => [...changed]),
    gone: (name) => of(name).flatMap(({ gone }) => gone),
    clear: () => readings.splice(0),
  };
}
