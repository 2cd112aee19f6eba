import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startLocalServer } from '../../server/demo/index.ts';
import { providerOf } from '../cases/campus.ts';
import { startJournal, tempDir } from '../journal/harness.ts';

const read = (name) => readFileSync(new URL(name, import.meta.url));
const answers = JSON.parse(gunzipSync(read('answers.json.gz')));

async function unpack(folder) {
  // While its sessions were live.
  vi.setSystemTime(answers.at);
  onTestFinished(() => void vi.useRealTimers());
  const dir = await tempDir();
  execFileSync('tar', ['-xzf', '-', folder], { cwd: dir, input: read('folders.tar.gz') });
  return join(dir, folder);
}

/** An answer may have gained fields, and has lost or changed none. */
async function expectSameAnswers(url, sessions) {
  for (const [cookie, replies] of Object.entries(sessions)) {
    for (const [path, reply] of Object.entries(replies)) {
      expect(await (await fetch(url + path, { headers: { cookie } })).json(), path).toMatchObject(reply);
    }
  }
}

test('its demo folder opens whole, with nothing seeded', async () => {
  const dataDir = await unpack('demo');
  const server = await startLocalServer({ port: 0, dataDir, consoleDir: dataDir });
  onTestFinished(server.close);
  expect(server.seeded).toBe(false);
  await expectSameAnswers(server.url, answers.demo);
});

test('its journal of a platform opens whole', async () => {
  const { url } = await startJournal({ dataDir: await unpack('platform') });
  await expectSameAnswers(url, answers.platform);
});

test('its entries are found as new ones are', async () => {
  const { ann } = await startJournal({ dataDir: await unpack('platform') });
  const found = async (q) => (await ann.history({ q })).map(({ recordId }) => recordId);
  expect(await found('जरूरी')).toEqual(['f1', 's4']);
  expect(await found('ravi.k@north.example')).toEqual(['s5', 'f1']);
});

test('its cases are numbered files with their notes, links and deleted posts, and can be worked on', async () => {
  const { url, ann, lia } = await startJournal({ dataDir: await unpack('platform') });
  const [old] = answers.platform['who=ann']['/journal/cases'].data;
  const { data: file } = await providerOf(url, 'ann').getOne('cases', { id: 1 });
  expect(file).toMatchObject({
    reference: '2026-0001',
    state: 'in progress',
    owner: old.owner,
    dueDay: null,
    reports: [{ key: 'r1', copies: 2 }],
    events: [{ kind: 'carriedOver', at: old.changedAt, admin: old.changedBy, state: 'in progress' }],
    notes: [{ admin: { id: 'bob' }, withdrawnAt: null }],
    evidence: old.links.map((link) => ({ ...link, copy: { seenBy: { id: expect.any(String) } } })),
  });
  expect(file.actions.map(({ recordId }) => recordId)).toEqual(expect.arrayContaining(['f1', 's5']));
  expect((await ann.get('/case-files', { q: 'वार्डन' })).data).toMatchObject([{ id: '1' }]);
  expect((await ann.get('/case-files', { person: 'ravi.k@north.example' })).data).toMatchObject([
    { id: '1' },
  ]);
  expect((await ann.get('/case-files', { state: 'closed' })).data).toMatchObject([
    { id: '2', closedAt: expect.any(String) },
  ]);
  expect((await lia.get('/case-files')).total).toBe(0);

  const { body } = await ann.send('PUT', '/journal/cases/r1', { reports: 2, unlink: old.links[1] });
  expect(body.data).toMatchObject({ caseId: '1', state: 'inProgress', links: [old.links[0]] });
  expect((await ann.send('POST', '/journal/case-files', { title: 'Next' })).body.data.id).toBe('3');
});

test('its demo’s cases get their reports’ text, and their links a copy, from the platform', async () => {
  const dataDir = await unpack('demo');
  const server = await startLocalServer({ port: 0, dataDir, consoleDir: dataDir });
  onTestFinished(server.close);
  const headers = { cookie: Object.keys(answers.demo)[0], 'content-type': 'application/json' };
  const call = async (path, init) =>
    (await (await fetch(`${server.url}/journal/case-files${path}`, { headers, ...init })).json()).data;

  expect((await call('')).map(({ title }) => title)).toContain('Ragging of first years');
  const [scam] = await call('?q=scam');
  const { evidence } = await call(`/${scam.id}/check`, { method: 'POST', body: '{}' });
  expect(evidence).toMatchObject([{ original: 'same', linkedAt: null, copy: { seenBy: null } }]);
});
