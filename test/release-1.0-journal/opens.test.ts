import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startLocalServer } from '../../server/demo/index.ts';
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
