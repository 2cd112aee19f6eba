import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../server/journal/store/open.ts';
import { recordIntent } from '../../server/journal/store/recording.ts';
import { authorTerm } from '../../server/journal/store/terms.ts';
import { Upkeep } from '../../server/journal/Upkeep.ts';
import { Connection } from '../../server/sqlite/Connection.ts';
import { GroupCommit } from '../../server/sqlite/GroupCommit.ts';
import { DELETE_FORUM, onDisk, skipAhead, startJournal, tempDir } from './harness.ts';

const DAY = 24 * 60 * 60 * 1000;
const COPY = { content: 'zebracontent', replies: [{ replyText: 'zebrareply' }] };
const AUTHOR = { id: 'u1', email: 'quaggaauthor@north.example' };
const ANN = { scope: 'north', admin: { id: 'ann', name: 'Ann' } };
/** The index stores a term without the start that it shares with the one before. */
const TRACES = new RegExp(
  ['zebra', 'aauthor', ...Object.values(AUTHOR).map((person) => authorTerm(person).slice(-10))].join('|'),
);

test('a copy and its author are erased from the files after their days, and the entry stays', async () => {
  const first = await startJournal();
  const { platform, dataDir } = first;
  const remove = (id, copy, context) => first.ann.send('DELETE', `${DELETE_FORUM}/${id}`, { copy }, context);
  await remove('old', COPY, { name: 'Cheap phones', author: AUTHOR });
  platform.answer = () => [403, {}];
  await remove('refused', COPY, { author: AUTHOR });
  platform.answer = () => [200, {}];
  skipAhead(2 * DAY);
  await remove('new', { content: 'recent' }, {});
  await first.close();
  expect(await onDisk(dataDir)).toContain(authorTerm(AUTHOR.email).slice(-10));

  skipAhead(2 * DAY);
  const { ann } = await startJournal({ platform, dataDir, keepDays: 3 });
  expect(await onDisk(dataDir)).not.toMatch(TRACES);
  expect((await ann.get('/entries/1')).data).toMatchObject({
    name: 'Cheap phones',
    copyState: 'erased',
    copy: null,
    author: null,
  });
  expect((await ann.get('/entries/2')).data).toMatchObject({ copyState: null, author: null });
  expect((await ann.get('/entries/3')).data.copy).toEqual({ content: 'recent' });
  expect([await ann.history({ person: 'u1' }), await ann.history({ q: 'quagga' })]).toEqual([[], []]);
  expect(await ann.history({ q: 'cheap' })).toHaveLength(1);

  skipAhead(2 * DAY);
  expect((await ann.get('/entries/3')).data.copy).toBeNull();
});

/** A journal without its server, whose sweeps the test calls for. */
function openJournal(dataDir) {
  const store = openStore(dataDir, 'platform');
  const logged = [];
  const upkeep = new Upkeep(store, new GroupCommit(store.db, String), 1, {
    error: (line) => logged.push(line),
  });
  const close = () => (upkeep.stop(), store.db.close());
  onTestFinished(close);
  const record = (intent) => recordIntent(store, ANN, { resource: 'forums', action: 'delete', ...intent });
  const recordCopy = () => record({ author: AUTHOR, copy: JSON.stringify(COPY) });
  return { store, upkeep, logged, close, record, recordCopy };
}

test('an index that takes many steps to merge keeps no erased author, while entries go on arriving', async () => {
  const dataDir = await tempDir();
  const { store, upkeep, record, recordCopy } = openJournal(dataDir);
  const name = (n) => Array.from({ length: 20 }, (_, word) => (Math.sin(n * 20 + word) * 1e15).toString(36));
  store.db.transaction(() => {
    recordCopy();
    for (let n = 0; n < 1500; n++) record({ name: name(n).join(' ') });
  });
  skipAhead(2 * DAY);
  const arriving = setInterval(() => record({ name: 'Meanwhile' }), 1);
  await upkeep.sweep().finally(() => clearInterval(arriving));
  expect(await onDisk(dataDir)).not.toMatch(TRACES);
});

test('erased text leaves the log as soon as a reader has let go of it', async () => {
  const dataDir = await tempDir();
  const { upkeep, recordCopy } = openJournal(dataDir);
  recordCopy();
  const reader = new Connection(join(dataDir, 'journal.db'));
  onTestFinished(() => reader.close());
  reader.exec('BEGIN; SELECT * FROM copies');
  skipAhead(2 * DAY);
  await upkeep.sweep();
  expect(await onDisk(dataDir)).toMatch(TRACES);
  reader.exec('ROLLBACK');
  await expect.poll(() => onDisk(dataDir).then((text) => TRACES.test(text)), { timeout: 10_000 }).toBe(false);
}, 20_000);

test('after the clock jumps, that is logged, and nothing is erased for 7 days of running', async () => {
  const dataDir = await tempDir();
  let running = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => running);
  onTestFinished(() => clock.mockRestore());
  async function run(days) {
    const journal = openJournal(dataDir);
    await journal.upkeep.sweep();
    running += days * DAY;
    skipAhead(days * DAY);
    await journal.upkeep.sweep();
    const copies = journal.store.db.all('SELECT 1 FROM copies').length;
    journal.close();
    return { copies, logged: journal.logged };
  }
  const first = openJournal(dataDir);
  first.recordCopy();
  first.close();

  skipAhead(366 * DAY);
  expect(await run(4)).toEqual({ copies: 1, logged: [expect.stringContaining('nothing is erased')] });
  // Days on which it was not running do not count.
  skipAhead(5 * DAY);
  expect(await run(2)).toEqual({ copies: 1, logged: [] });
  expect(await run(1)).toEqual({ copies: 0, logged: [] });
});
