import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import fetchCookie from 'fetch-cookie';
import { beforeEach, expect, test, vi } from 'vitest';
import { startLocalServer } from '../../server/demo/index.ts';
import * as exported from '../../src/providers.ts';
import { client, removeDir } from '../server/harness.ts';
import { answers, unpackFolder } from './fixture.ts';
import { runScript } from './script.js';

let dataDir, server;

beforeEach(async () => {
  // While its sessions were live.
  vi.setSystemTime(answers.at);
  dataDir = unpackFolder();
  server = await startLocalServer({ port: 0, dataDir, consoleDir: dataDir });
  return () => server.close().then(() => removeDir(dataDir));
});

/** The one change: a report is now dated by its day alone. */
function asSentToday(path, reply) {
  if (path !== '/collegeadmin/reports') return reply;
  const byDay = (row) => ({ ...row, createdAt: `${row.createdAt.slice(0, 10)}T00:00:00.000Z` });
  return { ...reply, data: reply.data.map(byDay) };
}

test('its data folder opens whole: sessions, rows and pictures, with nothing seeded', async () => {
  expect(server.seeded).toBe(false);
  for (const [role, replies] of Object.entries(answers.replies)) {
    const admin = client(server.url, answers.sessions[role]);
    for (const [path, reply] of Object.entries(replies)) {
      expect(await admin.get(path, { limit: 1000 }), path).toEqual(asSentToday(path, reply));
    }
  }

  const pictures = new Set(JSON.stringify(answers.replies).match(/\/api\/uploads\/[\w.-]+/g));
  expect(pictures.size).toBe(9);
  for (const url of pictures) {
    const sent = await fetch(server.url + url, { headers: { cookie: answers.sessions.collegeAdmin } });
    const stored = await readFile(join(dataDir, 'uploads', basename(url)));
    expect(stored.equals(Buffer.from(await sent.arrayBuffer())), url).toBe(true);
  }
});

test('a script on its exports gets all that it got then', async () => {
  const results = await runScript(exported, { baseUrl: server.url, fetch: fetchCookie(fetch) });
  expect(results).toMatchObject(answers.script);
});
