import { expect, test } from 'vitest';
import { casesNaming } from '../../server/journal/cases/listing.ts';
import { openStore } from '../../server/journal/store/open.ts';
import { DELETE_FORUM, onDisk, skipAhead } from '../journal/harness.ts';
import { change, DAY_MS, fileOf, FORUM_LINK, start, startCampus } from './campus.ts';

async function checkLater(provider, id) {
  skipAhead(61_000);
  return (await provider.checkEvidence({ id })).data.evidence;
}

test('a linked post is copied from the platform, and the copy stays as the original changes and goes', async () => {
  const { data, lists, reads, platform, answer } = await startCampus();
  const ann = data('ann');
  const saw = (await ann.getOne('forums', { id: 'f1' })).data;
  const { id, evidence } = await start(ann, {
    link: { ...FORUM_LINK, saw: { ...saw, forumImage: '/uploads/roof.png' } },
  });
  const { copy } = evidence[0];
  expect(evidence).toMatchObject([{ original: 'same', seenEarlier: null, changedTo: null }]);
  expect(copy).toMatchObject({
    seenBy: null,
    at: expect.any(String),
    content: { content: saw.content, forumImage: '/uploads/roof.png', replies: { length: 2 } },
  });
  expect(reads.filter((path) => !path.startsWith('/api/forum/'))).toEqual([]);

  reads.length = 0;
  await ann.checkEvidence({ id });
  await fileOf(ann, id);
  expect(reads).toEqual([]);

  const [post] = lists.forums;
  post.replies.push({ replyText: 'One more' });
  post.forumImage += '?signature=2';
  expect(await checkLater(ann, id)).toMatchObject([{ original: 'same' }]);
  post.content = 'All welcome';
  expect(await checkLater(ann, id)).toMatchObject([
    { original: 'changed', copy, changedTo: { content: 'All welcome' } },
  ]);

  for (const failure of [
    [500, {}],
    [429, {}],
    [404, {}],
    [200, '<html>'],
    [200, { data: [], total: 2 }],
  ]) {
    platform.answer = () => failure;
    expect(await checkLater(ann, id), String(failure)).toMatchObject([{ original: 'changed' }]);
  }
  platform.answer = answer;
  lists.forums.shift();
  skipAhead(61_000);
  const printed = await ann.takeCaseFile({ id, kind: 'printed' });
  expect(printed.data.evidence).toMatchObject([{ original: 'gone', copy, deleteEntry: null }]);
});

test('replies are linked one by one, also where they have a call of their own', async () => {
  const { data, lists } = await startCampus();
  const ann = data('ann');
  const { id } = await start(ann, { title: 'Threats' });
  const { data: replies } = await ann.getReplies('forums', { id: 'f1' });
  for (const reply of [...replies, replies[0]]) await change(ann, id, { link: { ...FORUM_LINK, reply } });
  const [reply] = (await ann.getReplies('alumni-posts', { id: 'p1' })).data;
  await change(ann, id, { link: { resource: 'alumni-posts', recordId: 'p1', name: 'In my day', reply } });

  lists.forums[0].replies[0].replyText = 'Bring a friend';
  lists.forums[0].replies.pop();
  expect(await checkLater(ann, id)).toMatchObject([
    {
      isReply: true,
      original: 'changed',
      copy: { seenBy: null, content: replies[0] },
      changedTo: { replyText: 'Bring a friend' },
    },
    { original: 'gone', copy: { seenBy: null, content: replies[1] } },
    { original: 'same', copy: { seenBy: null, content: { replyText: 'So will we' } } },
  ]);
});

test('what a browser sends is never passed off as the platform’s', async () => {
  const { data, platform, answer } = await startCampus();
  const link = {
    ...FORUM_LINK,
    saw: { title: 'Other words', password: 'hunter2', forumImage: 'data:image/png;base64,AAAA' },
  };
  const bySomeone = (id) => ({ seenBy: { id }, content: { title: 'Other words', forumImage: null } });

  const differing = await start(data('ann'), { link });
  expect(differing.evidence).toMatchObject([
    { copy: { seenBy: null, content: { title: FORUM_LINK.name } }, seenEarlier: bySomeone('ann') },
  ]);
  const ofAnotherCampus = await start(data('lia'), { link });
  expect(ofAnotherCampus.evidence).toMatchObject([{ copy: bySomeone('lia'), original: 'gone' }]);
  expect(JSON.stringify(ofAnotherCampus)).not.toMatch(/zanzibar|hunter2/);

  platform.answer = () => [503, {}];
  const { id, evidence } = await start(data('bob'), { link });
  expect(evidence).toMatchObject([{ copy: bySomeone('bob'), original: null }]);
  platform.answer = answer;
  expect(await checkLater(data('ann'), id)).toMatchObject([
    { copy: { seenBy: null }, seenEarlier: bySomeone('bob') },
  ]);
});

test('a link to what an admin deleted opens its copy, and the file says what was done to the post and its author', async () => {
  const { data, lists, bob } = await startCampus();
  await bob.send('DELETE', `${DELETE_FORUM}/f1`, { copy: lists.forums.shift() }, { author: { id: 's1' } });
  await bob.decide('s1', 'rejected');
  await bob.decide('s2', 'rejected');
  expect(await start(data('ann'), { link: FORUM_LINK })).toMatchObject({
    evidence: [
      {
        original: 'gone',
        deleteEntry: '1',
        copy: { seenBy: { id: 'bob' }, content: { content: expect.stringMatching(/zanzibar/) } },
      },
    ],
    actions: [
      { action: 'delete', recordId: 'f1' },
      { action: 'reject', recordId: 's1' },
    ],
  });
  expect(await start(data('lia'), { link: FORUM_LINK })).toMatchObject({
    evidence: [{ copy: null, deleteEntry: null }],
    actions: [],
  });
});

test('no copy that an open case links is erased, and the days count from its last closing', async () => {
  const { data, lists, ann: tab, dataDir } = await startCampus({ keepDays: 3 });
  const ann = data('ann');
  const { id } = await start(ann, { link: FORUM_LINK });
  await start(data('lia'), { link: { ...FORUM_LINK, recordId: 'f2' } });
  for (const copy of lists.forums.splice(0))
    await tab.send('DELETE', `${DELETE_FORUM}/${copy._id}`, { copy }, {});
  const keptAfter = async (days) => {
    skipAhead(days * DAY_MS);
    const { evidence } = await fileOf(ann, id);
    return [
      evidence[0].copy,
      (await tab.get('/entries/1')).data.copy,
      (await tab.get('/entries/2')).data.copy,
    ].map(Boolean);
  };

  expect(await keptAfter(4)).toEqual([true, true, false]);
  await change(ann, id, { state: 'closed' });
  expect(await keptAfter(2)).toEqual([true, true, false]);
  await change(ann, id, { state: 'in progress' });
  await change(ann, id, { state: 'closed' });
  expect(await keptAfter(2)).toEqual([true, true, false]);
  expect(await onDisk(dataDir)).toMatch(/zanzibar/);
  expect(await keptAfter(1.1)).toEqual([false, false, false]);
  expect(await onDisk(dataDir)).not.toMatch(/anzibar|bucket|ravi@/);
  expect(await checkLater(ann, id)).toMatchObject([{ isErased: true, copy: null, name: FORUM_LINK.name }]);
});

test('unlinking destroys no copy, and a case names a person until it is closed or they are unlinked', async () => {
  const { data, close, dataDir } = await startCampus();
  const ann = data('ann');
  await start(ann, { title: 'Open', link: { resource: 'students', recordId: 's1', name: 'Ravi' } });
  await start(ann, { title: 'Closed', link: FORUM_LINK, state: 'closed' });
  const { id } = await start(ann, { title: 'Unlinked', link: FORUM_LINK });
  expect((await change(ann, id, { unlink: '1' })).evidence).toMatchObject([
    { unlinkedAt: expect.any(String), copy: { seenBy: null } },
  ]);
  await close();

  const store = openStore(dataDir, 'platform');
  const naming = (who, days) =>
    casesNaming(store, 'university:north', [who], new Date(Date.now() + days * DAY_MS)).map(
      ({ title }) => title,
    );
  expect([naming('s1', -1), naming('s1', 1), naming('s2', -1)]).toEqual([
    ['Open', 'Closed', 'Unlinked'],
    ['Open'],
    [],
  ]);
  store.db.close();
});
