import { expect, test } from 'vitest';
import { CASE_SORTS } from '../../src/dataProvider/journal/caseFile.ts';
import { DELETE_FORUM, onDisk, skipAhead, startJournal } from '../journal/harness.ts';
import { DAY_MS, dayFromNow, FORUM_LINK, start, startCampus, titlesOf } from './campus.ts';

test('the urgent and the overdue come first, and the server filters and sorts', async () => {
  const { data } = await startCampus();
  const ann = data('ann');
  for (const asked of [
    { title: 'closed', isUrgent: true, dueDay: dayFromNow(-9), state: 'closed', owner: 'bob' },
    { title: 'Later', dueDay: dayFromNow(5), link: FORUM_LINK },
    { title: 'overdue', dueDay: dayFromNow(-1), owner: 'ann', state: 'in progress' },
    { title: 'Urgent', isUrgent: true, dueDay: dayFromNow(9), category: 'safety' },
    { title: 'today', dueDay: dayFromNow(0), join: { key: 'r1' } },
  ]) {
    await start(ann, asked);
  }

  for (const [filter, titles] of [
    [{}, 'Urgent overdue today Later closed'],
    [{ state: 'open' }, 'Urgent overdue today Later'],
    [{ state: 'in progress' }, 'overdue'],
    [{ isOverdue: true }, 'overdue'],
    [{ isOverdue: false }, 'Urgent today Later closed'],
    [{ isUrgent: true }, 'Urgent closed'],
    [{ owner: 'bob' }, 'closed'],
    [{ owner: 'none' }, 'Urgent today Later'],
    [{ category: 'safety' }, 'Urgent'],
    [{ report: 'r1' }, 'today'],
    [{ person: 'RAVI@north.example' }, 'Later'],
    [{ person: ['s1'] }, 'Later'],
    [{ person: 's2' }, ''],
    [{ resource: 'forums', recordId: 'f1' }, 'Later'],
    [{ dueDay_gte: dayFromNow(0), dueDay_lte: dayFromNow(5) }, 'today Later'],
    [{ arrivedDay_lte: dayFromNow(-1) }, 'today'],
  ]) {
    expect((await titlesOf(ann, filter)).join(' '), JSON.stringify(filter)).toBe(titles);
  }
  for (const [field, order, titles] of [
    ['title', 'ASC', 'closed Later overdue today Urgent'],
    ['dueDay', 'DESC', 'Urgent Later today overdue closed'],
    ['owner', 'DESC', 'closed overdue today Urgent Later'],
    ['category', 'DESC', 'Urgent today overdue Later closed'],
    ['state', 'ASC', 'today Urgent Later overdue closed'],
  ]) {
    expect((await titlesOf(ann, {}, { field, order })).join(' '), field).toBe(titles);
  }
  for (const field of CASE_SORTS) expect(await titlesOf(ann, {}, { field, order: 'ASC' })).toHaveLength(5);

  const second = await ann.getList('cases', { pagination: { page: 2, perPage: 2 } });
  expect(second).toMatchObject({
    data: [{ title: 'today', isOverdue: false }, { title: 'Later' }],
    total: 5,
  });
});

test('with ten times the cases, a page takes no more bytes', async () => {
  const { ann } = await startJournal();
  const add = (count) =>
    Promise.all(
      Array.from({ length: count }, () => ann.send('POST', '/journal/case-files', { title: 'A call' })),
    );
  const readPage = () => ann.get('/case-files', { sort: 'reference' });
  await add(25);
  const few = await readPage();
  await add(225);
  const many = await readPage();
  expect([few.total, many.total]).toEqual([25, 250]);
  expect(JSON.stringify(many.data)).toHaveLength(JSON.stringify(few.data).length);
});

test('search finds cases and notes by the beginnings of words, in any script, on one’s own campus', async () => {
  const { data } = await startCampus();
  const ann = data('ann');
  const { reference } = await start(ann, { title: 'Café theft', note: 'ज़रूरी: the warden knows' });
  await start(ann, { join: { key: 'r1' }, state: 'closed', outcome: 'Suspended' });
  for (const [resource, recordId] of [
    ['anonymous-reports', 'r1'],
    ['students', 's1'],
  ]) {
    await ann.create('notes', { data: { resource, recordId, text: 'Warden’s rounds' } });
  }
  await start(data('lia'), { title: 'Lake', note: 'warden rounds knows' });

  for (const [search, titles] of [
    ['CAFE the', ['Café theft']],
    [reference, ['Café theft']],
    ['जरूरी', ['Café theft']],
    ['quadr suspend', ['Night calls']],
    ['rounds', ['Night calls']],
    ['arden', []],
    ['%', []],
    ['" OR 1', []],
  ]) {
    expect(await titlesOf(ann, { search }), search).toEqual(titles);
  }
  const notes = (page) =>
    ann.getList('notes', { filter: { search: 'ward' }, pagination: { page, perPage: 2 } });
  expect(await notes(1)).toMatchObject({
    total: 3,
    data: [
      { recordId: 's1', caseId: '' },
      { recordId: 'r1', caseId: '2' },
    ],
  });
  expect((await notes(2)).data).toMatchObject([{ resource: 'cases', caseId: '1' }]);
});

test('History’s search looks inside copies, until they are erased with their words', async () => {
  const { ann, lia, platform, dataDir } = await startJournal({ keepDays: 3 });
  const remove = (id, content) =>
    ann.send(
      'DELETE',
      `${DELETE_FORUM}/${id}`,
      { copy: { content, replies: [{ replyText: 'yokapireply धमकी' }] } },
      {},
    );
  await remove('f1', 'xylophonist');
  platform.answer = () => [403, {}];
  await remove('refused', 'wombatwords');
  const found = async (q, who = ann) => (await who.history({ q })).map(({ recordId }) => recordId);
  expect([await found('xylo'), await found('धमकी yokapi')]).toEqual([['f1'], ['f1']]);
  expect([await found('wombat'), await found('replyText'), await found('xylo', lia)]).toEqual([[], [], []]);

  skipAhead(4 * DAY_MS);
  await ann.get('/entries/1');
  expect(await found('xylo')).toEqual([]);
  expect(await onDisk(dataDir)).not.toMatch(/ylophon|okapi|ombat|धमक/);
});
