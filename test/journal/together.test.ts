import { expect, test } from 'vitest';
import { DELETE_FORUM, skipAhead, startJournal } from './harness.ts';

const queue = (ids, resource = 'students') => ({
  name: 'review',
  items: [...ids].map((id) => ({ resource, id })),
  take: 2,
});
const dealt = ({ dealt }) => dealt.map(({ id }) => id).join('');

test('admins in one queue are dealt different items, which return when they leave or fall silent', async () => {
  const { ann, bob, lia } = await startJournal();
  expect(await ann.poll({ queue: queue('abcde') })).toMatchObject({ held: [], present: [] });
  const second = await bob.poll({ queue: queue('abcde', 'alumni') });
  expect(dealt(second)).toBe('cd');
  expect(second.present).toMatchObject([{ name: 'Ann Admin' }]);
  expect(second.held).toMatchObject(['a', 'b'].map((id) => ({ id, admin: { id: 'ann' } })));
  expect(dealt(await lia.poll({ queue: queue('abcde') }))).toBe('ab');

  const otherTab = await ann.poll({ tab: 'other', queue: queue('abcde') });
  expect([dealt(otherTab), otherTab.present.length]).toEqual(['e', 1]);
  expect(dealt(await ann.poll({ queue: queue('abcde') }))).toBe('ab');

  await ann.poll();
  expect(dealt(await bob.poll({ queue: queue('abcde') }))).toBe('ab');
  skipAhead(31_000);
  const alone = await ann.poll({ queue: queue('eabcd') });
  expect([dealt(alone), alone.present]).toEqual(['ea', []]);
});

test('a poll tells of colleagues’ changes once, when they are settled, and deals none of their rows', async () => {
  const { ann, bob, platform } = await startJournal();
  const release = platform.hold();
  const slow = bob.decide('a', 'approved');
  await platform.received(1);
  const before = await ann.poll({ since: 0 });
  expect(before).toMatchObject({ changes: [], changed: [] });

  release();
  await slow;
  await ann.send('DELETE', `${DELETE_FORUM}/own`);
  await bob.send('POST', '/journal/notes', { resource: 'students', recordId: 'a', text: 'Hello' });
  await bob.send('PUT', '/journal/cases/r1', { reports: 1, state: 'closed' });
  platform.answer = () => [400, {}];
  await bob.decide('b', 'approved');

  const news = await ann.poll({ since: before.position, queue: queue('abc') });
  expect(news.changes).toMatchObject([
    { recordId: 'a', after: { status: 'approved' }, admin: { id: 'bob' } },
  ]);
  expect(news.changed).toEqual(['students', 'alumni', 'history', 'notes', 'cases']);
  expect(dealt(news)).toBe('bc');
  expect(await ann.poll({ since: news.position })).toMatchObject({ changes: [], changed: [] });
});

test('after a large job a poll gives the latest changes, and still names every list', async () => {
  const { ann, bob } = await startJournal();
  await bob.send('DELETE', `${DELETE_FORUM}/f1`);
  await Promise.all(Array.from({ length: 200 }, (_, id) => bob.decide(id, 'approved')));
  const { changes, changed } = await ann.poll({ since: 0 });
  expect(changes.map(({ action }) => action)).toEqual(Array(200).fill('approve'));
  expect(changed).toContain('forums');
});

test('an account has one set of notes, each of up to 10,000 characters', async () => {
  const { ann, bob } = await startJournal();
  const add = (text, resource = 'students') =>
    ann.send('POST', '/journal/notes', { resource, recordId: 's1', text });
  const texts = ['  <b>Two</b>\nlines', '🙂'.repeat(10_000)];
  await add(texts[0]);
  await add(texts[1], 'people');
  await add('Another record', 'events');
  expect((await add(' \n')).status).toBe(400);
  expect(await add('x'.repeat(10_001))).toMatchObject({
    status: 400,
    body: { message: 'A note can have at most 10,000 characters' },
  });

  const { data } = await bob.get('/notes', { resource: 'alumni', recordId: 's1' });
  expect(data).toMatchObject(texts.map((text) => ({ text, admin: { name: 'Ann Admin' } })));
});

test('a case keeps what each colleague changed, and is new again when an identical report arrives', async () => {
  const { ann, bob, lia } = await startJournal();
  const key = 'report:1/2 ü';
  const change = (who, body) =>
    who.send('PUT', `/journal/cases/${encodeURIComponent(key)}`, { reports: 1, ...body });
  const [person, post] = ['students', 'forums'].map((resource) => ({
    resource,
    recordId: 'x',
    name: resource,
  }));
  await Promise.all([bob.history(), lia.history()]);
  const seen = await bob.view();

  await Promise.all([change(ann, { state: 'closed', owner: 'bob' }), change(ann, { link: person })]);
  expect(await change(bob, { state: 'inProgress', seen })).toMatchObject({
    status: 409,
    body: { current: { state: 'closed', changedBy: { id: 'ann' } } },
  });
  expect((await change(ann, { owner: 'lia' })).status).toBe(400);
  for (const link of [post, post]) await change(bob, { link, seen });
  expect((await change(bob, { state: 'new', seen })).body.message).toMatch(/^Ann Admin changed/);
  expect((await ann.get('/cases')).data).toMatchObject([
    { id: key, state: 'closed', owner: { name: 'Bob Admin' }, links: [person, post] },
  ]);
  expect(await ann.history({ person: 'x' })).toEqual([]);

  const { body } = await change(ann, { reports: 2, unlink: person, owner: null });
  expect(body.data).toMatchObject({ state: 'new', reports: 2, owner: null, links: [post] });

  await change(ann, { reports: 2, state: 'closed' });
  const fromOldTab = await change(bob, { reports: 1, link: person });
  expect(fromOldTab.body.data).toMatchObject({ state: 'closed', reports: 2 });
});

test('a retried note is saved once, and an edited one or a colleague’s is not taken for it', async () => {
  const { ann, bob } = await startJournal();
  const record = { resource: 'students', recordId: 's1' };
  const add = (who, text, key) => who.send('POST', '/journal/notes', { ...record, text, key });
  const [first, retry] = await Promise.all([add(ann, 'Called', 'k1'), add(ann, 'Called', 'k1')]);
  expect(retry.body).toEqual(first.body);
  await add(ann, 'Called twice', 'k1');
  await add(bob, 'Called', 'k1');
  for (const text of ['No key', 'No key']) await add(ann, text);
  const texts = (await ann.get('/notes', record)).data.map(({ text }) => text);
  expect(texts).toEqual(['Called', 'Called twice', 'Called', 'No key', 'No key']);
});
