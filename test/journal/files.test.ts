import { statfsSync } from 'node:fs';
import { open, readdir, readFile, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../cli/backup.ts';
import { Journal } from '../../server/journal/Journal.ts';
import { Connection } from '../../server/sqlite/Connection.ts';
import { DELETE_FORUM, startJournal, tempDir } from './harness.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const healthOf = async (who) => (await who.send('GET', '/healthz')).body.journal;

test('an emptied journal is refused, and not taken for a new one or backed up', async () => {
  const { dataDir, close } = await startJournal();
  await close();
  await truncate(join(dataDir, 'journal.db'));
  await expect(startJournal({ dataDir })).rejects.toThrow('journal.db has been emptied');
  await expect(backup(dataDir, await tempDir())).rejects.toThrow('journal.db has been emptied');

  await rm(join(dataDir, 'journal.db'));
  expect(await (await startJournal({ dataDir })).ann.history()).toEqual([]);
});

test('only its owner can read a journal or its backup, which leaves the live files as they are', async () => {
  const { ann, dataDir } = await startJournal();
  await ann.decide('s1', 'approved');
  const live = () =>
    Promise.all(['journal.db', 'journal.db-wal'].map((name) => readFile(join(dataDir, name), 'hex')));
  const [before, copy] = [await live(), await tempDir()];
  await backup(dataDir, copy);
  expect(before[1]).not.toBe('');
  expect(await live()).toEqual(before);

  for (const folder of [dataDir, copy]) {
    for (const name of await readdir(folder)) {
      expect(((await stat(join(folder, name))).mode & 0o777).toString(8), name).toBe('600');
    }
  }
});

test('health is down with a corrupt page that nothing has read yet', async () => {
  const { ann, platform, dataDir, close } = await startJournal();
  await ann.send('POST', '/journal/notes', { resource: 'students', recordId: 's1', text: 'Hello' });
  expect(await healthOf(ann)).toBe('up');
  await close();

  const file = join(dataDir, 'journal.db');
  const db = new Connection(file);
  const { rootpage } = db.get(`SELECT rootpage FROM sqlite_schema WHERE name = 'notes'`);
  db.close();
  const handle = await open(file, 'r+');
  await handle.write(Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096).finally(() => handle.close());
  expect(await healthOf((await startJournal({ platform, dataDir })).ann)).toBe('down');
});

test('health is down while the disk is full', async () => {
  const { ann } = await startJournal();
  statfsSync.mockReturnValueOnce({ bavail: 0, bsize: 4096 });
  expect([await healthOf(ann), await healthOf(ann)]).toEqual(['down', 'up']);
});

test('health is down from a write that found no room until there is room again', async () => {
  const mount = vi.spyOn(Journal.prototype, 'mount');
  onTestFinished(() => mount.mockRestore());
  const { ann } = await startJournal();
  const { db } = mount.mock.contexts[0].store;
  await ann.history();
  db.exec('PRAGMA max_page_count = 1');
  const copy = { content: 'x'.repeat(100_000) };
  expect((await ann.send('DELETE', `${DELETE_FORUM}/f1`, { copy }, {})).status).toBe(503);
  expect(await healthOf(ann)).toBe('down');
  db.exec('PRAGMA max_page_count = 100000');
  expect(await healthOf(ann)).toBe('up');
});
