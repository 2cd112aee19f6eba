import { expect, test } from 'vitest';
import { ROUTES } from '../../server/journal/routes/index.ts';
import { admin, onDisk, skipAhead, startJournal } from '../journal/harness.ts';
import { MINUTE, NORA, OMAR, posts, report, REPORTS, startWatching, WATCHER } from '../watch/watching.ts';

const DAY = 24 * 60 * MINUTE;
const RAVI = { _id: 'ravi', firstName: 'Ravi', lastName: 'K', email: 'Ravi@north.example' };
const forum = (_id, content, rest = {}) => ({
  _id,
  title: `Thread ${_id}`,
  content,
  createdBy: RAVI,
  replies: [],
  ...rest,
});
const reply = (replyText, createdAt = '2026-01-01T00:00:00Z') => ({ replyText, createdAt, createdBy: RAVI });

async function startFlagging(rows, entries, options) {
  const watching = await startWatching({ ...options, rows: { forums: [], ...rows } });
  const { nora, server } = watching;
  async function readAll() {
    await watching.server.watch.idle();
    do await watching.server.watch.roundNow();
    while ((await watching.nora.status()).isReadingAll);
  }
  async function watchFor(...texts) {
    const added = texts.map((text) => ({ text: text.replace('!', ''), isUrgent: text.endsWith('!') }));
    await nora.addToWatchlist({ entries: added, label: 'Test' });
    await readAll();
  }
  await server.watch.idle();
  await watchFor(...entries);
  const flags = async (filter) => (await watching.nora.getList('flags', { filter })).data;
  const marked = async () =>
    (await flags()).map(({ texts }) =>
      texts.flatMap(({ text, marks }) => marks.map((mark) => text.slice(...mark))).join(),
    );
  const sayFine = ({ id, version }) => nora.update('flags', { id, data: { isFine: true, version } });
  return Object.assign(watching, {
    readAll,
    watchFor,
    flags,
    marked,
    sayFine,
    forums: watching.api.rows.forums,
  });
}

test('flags old posts, replies and events on any page, urgent first, and tells nobody of them', async () => {
  const { marked, flags, mail, api, nora } = await startFlagging(
    {
      forums: [
        ...posts(15),
        forum('f1', 'Selling WEED', { createdAt: '2026-02-01' }),
        forum('f2', 'Tweed', { replies: [reply('I will end my life')] }),
        ...posts(15, 'q'),
      ],
      events: [
        {
          _id: 'e1',
          title: 'Weed party',
          status: 'pending',
          createdAt: '2026-01-20',
          participants: [{ email: 'guest@north.example' }],
        },
        { _id: 'e2', title: 'Weed fair', status: 'rejected' },
      ],
      rides: [{ _id: 'r1', destination: 'Airport', contact: '+91-98765-43210', createdAt: '2026-01-10' }],
      students: [{ _id: 's1', bio: 'weed' }],
      [REPORTS]: [{ ...report(1), reason: 'weed, end my life' }],
    },
    ['weed', 'end my life!', '9876543210'],
  );
  expect(await marked()).toEqual(['end my life', 'WEED', 'Weed', '+91-98765-43210']);
  const [first, , event] = await flags();
  expect(first.copy.post).toEqual({ id: 'f2', title: 'Thread f2' });
  expect(JSON.stringify(event)).not.toContain('guest@');
  expect(await flags({ person: 'ravi@north.example' })).toHaveLength(2);
  expect(await flags({ person: 'ravi' })).toHaveLength(2);
  expect(await nora.getList('flags', { pagination: { page: 2, perPage: 3 } })).toMatchObject({
    data: [{ recordId: 'r1' }],
    total: 4,
    meta: { urgent: 1 },
  });
  expect(mail.take()).toEqual([]);
  expect(api.calls.filter(({ as, method }) => as === WATCHER._id && method !== 'GET')).toEqual([]);
});

test('a new urgent post or reply raises one alert, without its words, and others raise none', async () => {
  const { forums, readAll, mail, hook, nora, flags } = await startFlagging(
    { forums: [forum('f0', 'Hello')] },
    ['weed', 'end my life!'],
  );
  const since = (await nora.getNews({ tab: 't' })).data.position;
  forums.push(forum('f1', 'weed'));
  await readAll();
  expect(mail.take()).toEqual([]);
  expect((await nora.getNews({ tab: 't', since })).data.changes.resources).toEqual(['flags']);

  forums.push(forum('f2', 'I will end my life'));
  forums[0].replies.push(reply('me too, end my life', new Date().toISOString()));
  await readAll();
  await readAll();
  expect(mail.received[0].raw).not.toMatch(/end my life|Ravi/);
  expect(mail.take()).toEqual([expect.stringMatching(new RegExp(`^${NORA} .*urgent.*`, 'i'))]);
  expect(hook.take()).toEqual([expect.stringMatching(/2 .*\/flagged/s)]);
  expect(await flags()).toHaveLength(3);
});

test('reminds of an urgent flag only while it is open', async () => {
  const { forums, readAll, mail, nora, flags, sayFine } = await startFlagging({}, ['end my life!']);
  await nora.chooseAlerts({ atOnce: false, ifUntaken: true });
  forums.push(forum('f1', 'end my life'));
  await readAll();
  await sayFine((await flags())[0]);
  skipAhead(16 * MINUTE);
  await readAll();
  expect(mail.take()).toEqual([]);
  forums.push(forum('f2', 'end my life'));
  await readAll();
  skipAhead(16 * MINUTE);
  await readAll();
  expect(mail.take()).toHaveLength(1);
});

test('“This is fine” erases the copy, holds until the text changes, and can be taken back', async () => {
  const watching = await startFlagging({ forums: [forum('f1', 'weed the zanzibar garden')] }, ['weed']);
  const { forums, flags, sayFine, readAll, watchFor, dataDir, nora } = watching;
  const [flag] = await flags();
  expect(await onDisk(dataDir)).toContain('zanzibar');
  await sayFine(flag);
  expect(await onDisk(dataDir)).not.toMatch(/zanzibar|ravi@/i);

  const undo = (copy) => nora.update('flags', { id: flag.id, data: { isFine: false, copy } });
  await expect(
    undo({ ...flag.copy, post: { ...flag.copy.post, content: 'weed, forged' } }),
  ).rejects.toMatchObject({ status: 409 });
  await undo(flag.copy);
  expect(await flags()).toEqual([flag]);

  await sayFine(flag);
  forums[0].replies.push(reply('Nice'));
  await watchFor('garden');
  expect(await flags()).toEqual([]);
  expect(await onDisk(dataDir)).not.toContain('zanzibar');

  forums[0].content = 'weed for sale';
  await readAll();
  await expect(sayFine(flag)).rejects.toMatchObject({ status: 409 });
  expect(await flags()).toHaveLength(1);
  const { data: history } = await nora.getList('history', { filter: { resource: 'flags' } });
  expect(history.map(({ name, after }) => [name, after.fine])).toEqual([
    ['weed', true],
    ['weed', false],
    ['weed', true],
  ]);
});

test('a copy outlives its author’s delete or edit, until its days are over', async () => {
  const rows = [
    forum('f1', 'weed zanzibar'),
    forum('f2', 'weed timbuktu'),
    forum('f3', 'weed', { replies: [reply('weed samarkand')] }),
  ];
  const { forums, flags, readAll, dataDir } = await startFlagging({ forums: rows }, ['weed'], {
    keepDays: 3,
  });
  forums[1].content = 'Nothing here';
  forums[2].replies = [];
  forums.shift();
  await readAll();
  const fates = async () => (await flags()).map(({ texts, fate }) => `${texts.at(-1).text} ${fate}`).sort();
  expect(await fates()).toEqual([
    'weed null',
    'weed samarkand gone',
    'weed timbuktu edited',
    'weed zanzibar gone',
  ]);

  skipAhead(2 * DAY);
  await readAll();
  expect(await flags()).toHaveLength(4);
  skipAhead(2 * DAY);
  expect(await fates()).toEqual(['weed null']);
  expect(await onDisk(dataDir)).not.toMatch(/zanzibar|timbuktu|samarkand/);
});

test('replies that could not be read are not taken to be gone', async () => {
  const post = { _id: 'a1', title: 'Jobs', content: 'Hiring' };
  const { api, flags, nora, server } = await startFlagging(
    { 'alumni-posts': [{ ...post, replies: [reply('pay first')] }] },
    ['pay first'],
  );
  expect(await flags()).toMatchObject([{ fate: null, copy: { reply: { replyText: 'pay first' } } }]);
  api.rows['alumni-posts'][0] = post;
  api.on(/get-all-replies/, () => new Response('{}', { status: 403 }));
  await nora.create('watchlist', { data: { text: 'other' } });
  await server.watch.roundNow();
  expect(await flags()).toMatchObject([{ fate: null }]);
});

test('an admin’s delete or rejection closes the flag, for colleagues too', async () => {
  const events = [{ _id: 'e1', title: 'Weed party', status: 'pending' }];
  const { nora, as, readAll } = await startFlagging(
    { forums: [forum('f1', 'weed', { replies: [reply('weed')] }), forum('f2', '')], events },
    ['weed'],
  );
  const omar = await as(OMAR);
  const total = async () => (await omar.getList('flags')).total;
  expect(await total()).toBe(3);
  await nora.delete('forums', { id: 'f1' });
  await nora.approve('events', { id: 'e1', status: 'rejected' });
  expect(await total()).toBe(0);
  await readAll();
  expect(await total()).toBe(0);
  await nora.approve('events', { id: 'e1', status: 'approved' });
  expect(await total()).toBe(1);
});

test('flags follow their entries, whose changes are in History', async () => {
  const { nora, flags, dataDir } = await startFlagging({ forums: [forum('f1', 'weed zanzibar')] }, ['weed']);
  const [{ id }] = (await nora.getList('watchlist')).data;
  await expect(nora.create('watchlist', { data: { text: ' WEED ' } })).rejects.toThrow('already, as “weed”');
  await nora.update('watchlist', { id, data: { isUrgent: true } });
  expect(await flags()).toMatchObject([{ isUrgent: true }]);
  await nora.delete('watchlist', { id });
  expect(await flags()).toEqual([]);
  expect(await onDisk(dataDir)).not.toContain('zanzibar');
  const { data } = await nora.getList('history', { filter: { resource: 'watchlist' } });
  expect(data).toMatchObject([
    { action: 'delete', name: 'weed', outcome: 'done' },
    { action: 'update', after: { urgent: true } },
    { summary: { label: 'Test', counts: { done: 1 } } },
  ]);
});

test('an urgent phrase marks a report, puts it first, and makes its alert and its case urgent', async () => {
  const old = Array.from({ length: 12 }, (_, n) => report(n));
  const { reports, nora, readAll, watchFor, mail, flags } = await startFlagging({ [REPORTS]: old }, [
    'end his life!',
    '9876543210!',
  ]);
  reports.push({ ...report(20), reason: 'Call 9876543210' });
  await readAll();
  expect(mail.take()).toEqual([expect.not.stringMatching(/urgent/i)]);
  reports.push({ ...report(21), reason: 'He will end his life' }, { ...report(22), reason: 'A fire' });
  await readAll();
  expect(mail.take()).toEqual([expect.stringMatching(/urgent/i)]);
  expect(await flags()).toEqual([]);

  const firstPage = async () => (await nora.getList(REPORTS, { pagination: { page: 1, perPage: 2 } })).data;
  const [urgent, other] = await firstPage();
  expect([urgent, other]).toMatchObject([
    { title: 'Matter 21', isUrgent: true },
    { title: 'Matter 0', isUrgent: false },
  ]);
  const counting = { filter: { state: 'new', isUrgent: true }, pagination: { page: 1, perPage: 1 } };
  expect(await nora.getList(REPORTS, counting)).toMatchObject({ total: 1, data: [{ title: 'Matter 21' }] });
  const start = async ({ id }) => (await nora.create('cases', { data: { join: { key: id } } })).data;
  const file = await start(urgent);
  expect([file.isUrgent, (await start(other)).isUrgent]).toEqual([true, false]);

  await nora.update('cases', { id: file.id, data: { isUrgent: false } });
  await watchFor('private words!');
  const { data: cases } = await nora.getList('cases');
  expect(Object.fromEntries(cases.map(({ title, isUrgent }) => [title, isUrgent]))).toEqual({
    'Matter 21': false,
    'Matter 0': true,
  });

  await nora.update('cases', {
    id: cases.find(({ isUrgent }) => isUrgent).id,
    data: { state: 'closed', outcome: 'Safe' },
  });
  expect((await firstPage())[0].title).toBe('Matter 1');
});

test('refuses what it cannot watch, and more than 2,000 entries', async () => {
  const { ann } = await startJournal();
  const add = async (...texts) =>
    ann.send('POST', '/journal/watchlist/many', { entries: texts.map((text) => ({ text })) });
  for (const text of ['', '*', 'x'.repeat(201)]) expect((await add('fine', text)).status).toBe(400);
  expect((await ann.get('/watchlist')).data).toEqual([]);
  const many = Array.from({ length: 2000 }, (_, n) => `word${n}`);
  expect((await add(...many)).body.data.added).toBe(2000);
  expect((await add('WORD1')).body.data.added).toBe(0);
  expect((await add('another')).body.message).toContain('at most 2');
});

test('the watchlist and flags are for their own campus’s admins alone', async () => {
  const others = [
    admin('root', null, { role: 'superAdmin' }),
    admin('student', { _id: 'north' }, { role: 'student' }),
    admin('waiting', { _id: 'north' }, { status: 'pending' }),
  ];
  const { ann, bob, lia, as } = await startJournal({ others });
  const { id } = (await ann.send('POST', '/journal/watchlist', { text: 'weed' })).body.data;
  for (const [method, path] of ROUTES.filter(([, path]) => /^\/(watchlist|flags)\b/.test(path))) {
    const statusAs = async (who) =>
      (await as(who).send(method, `/journal${path.replace(':id', id)}`, method === 'GET' ? undefined : {}))
        .status;
    expect(await Promise.all(['nobody', 'root', 'student', 'waiting'].map(statusAs))).toEqual([
      401, 403, 403, 403,
    ]);
  }
  expect((await lia.get('/watchlist')).data).toEqual([]);
  expect((await lia.send('PUT', `/journal/watchlist/${id}`, { isUrgent: true })).status).toBe(404);
  expect((await lia.send('DELETE', `/journal/watchlist/${id}`)).status).toBe(404);
  expect((await bob.get('/watchlist')).data).toMatchObject([{ text: 'weed', isUrgent: false }]);
});

test('another campus sees none of the flags, and cannot dismiss one', async () => {
  const { api, as, flags } = await startFlagging({ forums: [forum('f1', 'weed')] }, ['weed']);
  api.accounts.push({ ...WATCHER, _id: 'lia', email: 'lia@lake.example', university: { _id: 'lake' } });
  const [lia, [{ id, version }]] = await Promise.all([as('lia@lake.example'), flags()]);
  expect(await lia.getList('flags')).toMatchObject({ data: [], total: 0 });
  await expect(lia.update('flags', { id, data: { isFine: true, version } })).rejects.toMatchObject({
    status: 404,
  });
  expect(await flags()).toHaveLength(1);
});
