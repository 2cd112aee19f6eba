import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../cli/backup.ts';
import { startLocalServer } from '../../server/demo/index.ts';
import { startProxyServer } from '../../server/proxy/index.ts';
import { Connection } from '../../server/sqlite/Connection.ts';
import { runCommand } from '../cli/command.ts';
import { client, NORTH, signIn, startServer } from '../server/harness.ts';
import { skipAhead, startJournal, startPlatform, tempDir, visitor } from './harness.ts';

vi.setConfig({ testTimeout: 60_000 });

function lockJournal(dataDir) {
  const other = new Connection(join(dataDir, 'journal.db'));
  other.exec('BEGIN IMMEDIATE');
  onTestFinished(() => other.close());
  return () => other.exec('ROLLBACK');
}

test('after kill -9 amid a job, every write that the platform received has an entry', async () => {
  const [platform, dataDir] = await Promise.all([startPlatform(), tempDir()]);
  const { child, ended, address } = runCommand(['--api', platform.url, '--data', dataDir]);
  const ann = visitor(await address(), 'ann');
  platform.answer = () =>
    platform.writes.length < 60 ? [200, {}] : (child.kill('SIGKILL'), new Promise(() => {}));
  let next = 0;
  const acknowledged = [];
  async function approveUntilCutOff() {
    for (;;)
      acknowledged.push((await ann.decide(next++, 'approved', { job: { id: 'j1', label: 'All' } })).entry);
  }
  await Promise.allSettled(Array.from({ length: 6 }, approveUntilCutOff));
  await ended;

  const { bob } = await startJournal({ platform, dataDir });
  const entries = await bob.history({ job: 'j1', limit: 1000 });
  const received = platform.writes.map(({ url }) => url.split('/').at(-1));
  const done = entries.filter(({ outcome }) => outcome === 'done').map(({ id }) => id);
  expect(entries.map(({ recordId }) => recordId)).toEqual(expect.arrayContaining(received));
  expect(done).toEqual(expect.arrayContaining(acknowledged));
  expect(entries.find(({ recordId }) => recordId === received[59]).outcome).toBe('unknown');
  expect((await bob.poll({ since: 0 })).changes).toHaveLength(entries.length);
});

test('the command is backed up while it runs, and on SIGTERM finishes the write under way', async () => {
  const [platform, dataDir, elsewhere] = await Promise.all([startPlatform(), tempDir(), tempDir()]);
  const { child, ended, address } = runCommand(['--api', platform.url, '--data', dataDir]);
  const ann = visitor(await address(), 'ann');
  await ann.decide('before', 'approved');
  const copy = join(elsewhere, 'it’s a copy');
  expect(await runCommand(['backup', '--data', dataDir, copy]).ended).toMatchObject({ code: 0, stderr: '' });

  const release = platform.hold();
  const underWay = ann.decide('during', 'approved');
  await platform.received(2);
  child.kill('SIGTERM');
  await expect.poll(async () => (await ann.send('GET', '/healthz')).status, { timeout: 5000 }).toBe(503);
  expect((await ann.decide('after', 'approved')).status).toBe(503);
  release();
  expect((await underWay).status).toBe(200);
  expect(await ended).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringContaining('"method":"PUT"'),
  });

  const historyIn = async (dataDir) => (await startJournal({ platform, dataDir })).bob.history();
  expect(await historyIn(dataDir)).toMatchObject([
    { recordId: 'during', outcome: 'done' },
    { recordId: 'before' },
  ]);
  expect(await historyIn(copy)).toMatchObject([{ recordId: 'before', outcome: 'done' }]);
});

test('a backup of the demo restores its records, pictures and journal, and overwrites nothing', async () => {
  const demo = await startServer();
  onTestFinished(demo.stop);
  const { cookie, send, rows } = await signIn(demo.url, NORTH);
  const [gone, kept] = (await rows('/forum/get-all-forums')).filter(({ forumImage }) => forumImage);
  await send('DELETE', `/collegeadmin/delete-forum/${gone._id}`);
  const copy = await tempDir();
  await backup(demo.dataDir, copy);
  await expect(backup(demo.dataDir, copy)).rejects.toThrow('it is not empty');
  await expect(backup(await tempDir(), copy)).rejects.toThrow('nothing to back up');

  const restored = await startLocalServer({ port: 0, dataDir: copy, consoleDir: copy });
  onTestFinished(restored.close);
  const admin = client(restored.url, cookie);
  expect(await admin.rows('/forum/get-all-forums')).toEqual(await rows('/forum/get-all-forums'));
  expect((await admin.get('/../journal/history')).data[0].recordId).toBe(gone._id);
  expect((await fetch(restored.url + kept.forumImage, { headers: { cookie } })).status).toBe(200);
});

test('while the journal cannot be written, writes are refused with that cause, and the rest goes on', async () => {
  const { ann, platform, dataDir } = await startJournal();
  await ann.history();
  const unlock = lockJournal(dataDir);
  const refused = Promise.all([
    ann.decide('s1', 'approved'),
    ann.send('POST', '/journal/notes', { resource: 'students', recordId: 's1', text: 'Hello' }),
    ann.send('GET', '/healthz'),
  ]);
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + 500), 10);
  skipAhead(0);
  const refusal = {
    status: 503,
    body: { message: expect.stringMatching(/journal cannot be written.*locked/) },
  };
  expect(await refused.finally(() => clearInterval(hurry))).toMatchObject([
    refusal,
    refusal,
    { status: 503, body: { status: 'down', platform: 'up', journal: 'down' } },
  ]);
  expect(platform.writes).toEqual([]);
  for (const path of ['/auth/signin', '/user/update-profile', '/auth/logout']) {
    expect((await ann.send('POST', `/api${path}`, {})).status).toBe(200);
  }

  // A lock that is soon over is waited for.
  const waiting = ann.decide('s2', 'approved');
  await ann.history();
  unlock();
  expect((await waiting).status).toBe(200);
  expect(await ann.history()).toMatchObject([{ recordId: 's2', outcome: 'done' }]);
  expect((await ann.send('GET', '/healthz')).body).toEqual({ status: 'ok', platform: 'up', journal: 'up' });
});

test('a folder is the demo’s or a platform’s, and never both', async () => {
  const { dataDir, close } = await startJournal();
  await close();
  await expect(startLocalServer({ port: 0, dataDir, consoleDir: dataDir })).rejects.toThrow(
    'real platform’s journal',
  );
  expect(existsSync(join(dataDir, 'campus.db'))).toBe(false);

  const demo = await startServer({ students: 0 });
  onTestFinished(demo.stop);
  await demo.close();
  await expect(startJournal({ dataDir: demo.dataDir })).rejects.toThrow('it is the demo’s');
  const older = await tempDir();
  await writeFile(join(older, 'campus.db'), '');
  await expect(startJournal({ dataDir: older })).rejects.toThrow('it is the demo’s');
});

test('the page says whether there is a journal, and health follows the platform either way', async () => {
  const { url, platform, dataDir } = await startJournal();
  await writeFile(join(dataDir, 'index.html'), '<head></head>');
  const plain = await startProxyServer({
    platform: platform.url,
    consoleDir: dataDir,
    host: '127.0.0.1',
    port: 0,
  });
  onTestFinished(plain.close);
  const [kept, none] = [visitor(url, 'ann'), visitor(plain.url, 'ann')];

  for (const path of ['/', '/index.html', '/dashboard/college-admin/people/a.b@north.example']) {
    expect((await kept.send('GET', path)).body).toContain('<meta name="campus-admin-journal"');
    expect((await none.send('GET', path)).body).toBe('<head></head>');
  }
  expect((await none.send('GET', '/journal/history')).status).toBe(404);
  expect((await none.send('GET', '/healthz')).body).toEqual({
    status: 'ok',
    platform: 'up',
    journal: 'none',
  });
  platform.me = () => [];
  for (const site of [kept, none]) {
    expect(await site.send('GET', '/healthz')).toMatchObject({ status: 503, body: { platform: 'down' } });
  }
});

test('the log has one line for each request, and nothing that was typed or that names anyone', async () => {
  const lines = [];
  const { ann } = await startJournal({ log: (line) => lines.push(JSON.parse(line)) });
  await ann.send('GET', '/api/collegeadmin/get-all-students?search=ravi');
  await ann.decide('ravi', 'rejected', { name: 'Ravi' });
  await ann.history({ q: 'ravi' });
  await ann.send('PUT', '/journal/cases/ravi', {});
  await ann.send('GET', '/dashboard/college-admin/people/ravi@north.example');
  await ann.send('GET', '/api/%ravi');

  const line = (method, route, status) => ({
    time: expect.any(String),
    method,
    route,
    status,
    ms: expect.any(Number),
  });
  await expect
    .poll(() => lines)
    .toEqual([
      line('GET', '/api/collegeadmin/get-all-students', 200),
      line('PUT', '/api/collegeadmin/approve-alumni/*', 200),
      line('GET', '/journal/history', 200),
      line('PUT', '/journal/cases/*', 400),
      line('GET', '/dashboard/college-admin/*/*', 404),
      line('GET', '/api/*', 400),
    ]);
});
