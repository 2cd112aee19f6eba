import { request } from 'node:http';
import { expect, test } from 'vitest';
import { DELETE_FORUM, startJournal } from './harness.ts';

const MB = 1024 * 1024;
const remove = (who, id, copy) => who.send('DELETE', `${DELETE_FORUM}/${id}`, { copy }, {});

test('a copy of countless tiny values is refused unparsed, and a long thread is kept', async () => {
  const { ann, platform } = await startJournal();
  expect(await remove(ann, 'f1', { a: Array(1_000_000).fill({}) })).toMatchObject({
    status: 413,
    body: { message: 'A change, with its copy, can have at most 200,000 values' },
  });
  expect(platform.writes).toEqual([]);

  const replies = Array(10_000).fill({ author: 'Asha', replyText: '"[{,\\'.repeat(30) });
  const { entry } = await remove(ann, 'f1', { replies });
  expect((await ann.get(`/entries/${entry}`)).data.copy.replies).toHaveLength(10_000);
});

test('large writes past 32 MB in all must wait, and small ones go on', async () => {
  const { ann, platform } = await startJournal();
  const copy = { content: 'x'.repeat(4 * MB - 100) };
  const release = platform.hold();
  const held = Array.from({ length: 8 }, (_, id) => remove(ann, id, copy));
  await platform.received(8);
  expect(await remove(ann, 'ninth', copy)).toMatchObject({ status: 429, retryAfter: '1' });
  held.push(ann.decide('s1', 'approved'));
  await platform.received(9);
  release();
  await Promise.all(held);
  expect((await remove(ann, 'ninth', copy)).status).toBe(200);
}, 30_000);

test('a large body with no session is refused before it has arrived', async () => {
  const { url, platform } = await startJournal();
  const upload = request(`${url}${DELETE_FORUM}/f1`, {
    method: 'DELETE',
    headers: { 'content-length': 4 * MB },
  });
  const reply = await new Promise((resolve) => upload.on('response', resolve).write('{"copy":'));
  upload.destroy();
  expect([reply.statusCode, platform.writes]).toEqual([401, []]);
});
