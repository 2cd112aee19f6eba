import { expect, test } from 'vitest';
import { dayAhead } from '../../src/dataProvider/journal/rosters.ts';
import { admin, DELETE_FORUM, onDisk, skipAhead, startJournal } from '../journal/harness.ts';
import { json, refusal, students } from '../support/fakeApi.ts';
import { MINUTE, NORA, OMAR, startWatching, WATCHER } from './watching.ts';

const APPROVE = /PUT \/collegeadmin\/approve-alumni/;
const DAY = 24 * 60 * MINUTE;
const STOPPED = `${NORA} North: automatic approval has stopped`;

const fileOf = (emails, rest = {}) => ({
  id: 'students',
  fileName: 'intake.xlsx',
  emails,
  tabs: [{ name: 'Year 1', count: emails.length }],
  ...rest,
});
const emailsOf = (rows) => rows.map(({ email }) => email);

async function startWithRoster(rows, emails = emailsOf(rows), options = {}) {
  const watching = await startWatching({ rows: { students: rows }, ...options });
  const { data: kept } = await watching.nora.create('rosters', { data: fileOf(emails) });
  const change = (data) =>
    watching.nora.update('rosters', { id: 'students', data: { version: kept.version, ...data } });
  return Object.assign(watching, {
    kept,
    change,
    async switchOn() {
      await change({ isAutomatic: true });
      await watching.server.watch.idle();
    },
    roster: async () => (await watching.nora.getOne('rosters', { id: 'students' })).data,
    approved: () => rows.filter(({ status }) => status === 'approved').map(({ _id }) => _id),
    tries: async () =>
      (await watching.nora.getAll('history', { filter: { admin: WATCHER._id } })).data.length,
  });
}

test('a kept roster is every admin’s for 120 days, and approves nobody until that is switched on', async () => {
  const rows = students(3);
  const { as, rounds, approved } = await startWithRoster(rows, [' S001@North.example', 's001@north.example']);
  await rounds(6);
  expect(approved()).toEqual([]);
  expect((await (await as(OMAR)).getOne('rosters', { id: 'students' })).data).toMatchObject({
    emails: ['s001@north.example'],
    count: 1,
    keptBy: 'Nora Quill',
    endsOn: dayAhead(120),
    automaticBy: null,
  });
});

test('the watch approves the pending who are on it, now and later, and History says by what and whom', async () => {
  const rows = students(8);
  const later = rows.splice(6);
  rows[1].status = 'Rejected';
  rows[2].email = 's003+tag@north.example';
  rows[3].email = 'S004@NORTH.example';
  const watching = await startWithRoster(rows, emailsOf(students(7)).toSpliced(4, 1));
  await watching.switchOn();
  expect(watching.approved()).toEqual(['s1', 's4', 's6']);

  rows.push(...later);
  await watching.rounds(5);
  expect(watching.approved()).toEqual(['s1', 's4', 's6', 's7']);
  expect(await watching.tries()).toBe(4);
  const { data: entries } = await watching.nora.getAll('history', { filter: { action: 'approve' } });
  expect(entries).toHaveLength(4);
  for (const entry of entries) {
    expect(entry).toMatchObject({ admin: { email: WATCHER.email }, outcome: 'done' });
    expect(entry.reason).toMatch(/intake\.xlsx.*Nora Quill/);
  }

  // With nobody to approve, it costs no call.
  watching.api.calls.length = 0;
  for (let round = 0; round < 10; round++) await watching.server.watch.nextRound();
  expect(watching.api.calls.filter(({ query }) => query.status === 'pending' && query.limit !== '1')).toEqual(
    [],
  );
});

test('a backlog behind pages of others is worked through, 20 a round and across a restart', async () => {
  const rows = students(160);
  const watching = await startWithRoster(rows, emailsOf(rows.slice(115)), { cap: 40 });
  await watching.switchOn();
  expect(watching.approved()).toHaveLength(20);
  await watching.start();
  await watching.rounds(2);
  expect(watching.approved()).toEqual(rows.slice(115).map(({ _id }) => _id));
  expect(await watching.tries()).toBe(45);
});

test('someone who signs up on a page that it has passed is approved in the round that finds them', async () => {
  const rows = students(351);
  const late = rows.pop();
  const watching = await startWithRoster(rows, [late.email], { cap: 100 });
  await watching.switchOn();
  rows.unshift(late);
  await watching.server.watch.roundNow();
  expect(watching.approved()).toEqual([late._id]);
});

test('the email of someone rejected or deleted is never approved, plus tags aside, and a namesake is', async () => {
  const rows = students(4);
  rows[1].email = 'gone+1@north.example';
  const emails = [
    's001+again@north.example',
    'gone@north.example',
    's003@north.example',
    'twin@north.example',
  ];
  const watching = await startWithRoster(rows, emails);
  const { nora } = watching;
  const meta = ({ email, lastName }) => ({ name: `Student ${lastName}`, author: { email } });
  await nora.approve('students', { id: 's1', status: 'rejected', meta: meta(rows[0]) });
  // A script names no email, and the platform makes this one pending again.
  await nora.approve('students', { id: 's3', status: 'rejected' });
  rows[2].status = 'Pending';
  await nora.delete('students', { id: 's2', meta: meta(rows[1]) });
  const [first] = students(1);
  rows.push(...[0, 1, 3].map((n) => ({ ...first, _id: `new${n}`, email: emails[n] })));

  await watching.switchOn();
  await watching.rounds(6);
  expect(watching.approved()).toEqual(['new3']);
});

test.each([
  ['accepts it and does nothing', () => json({ message: 'Done' }), 1],
  ['does not know the account', refusal(404, 'Alumni not found'), 1],
  ['fails three times', refusal(500, 'Oops'), 3],
])('it stops and alerts once if the platform %s', async (_, answer, tries) => {
  const watching = await startWithRoster(students(5));
  const mend = watching.api.on(APPROVE, answer);
  await watching.switchOn();
  await watching.rounds(7);
  expect(await watching.tries()).toBe(tries);
  expect(watching.mail.take()).toEqual([STOPPED]);
  expect(await watching.roster()).toMatchObject({ automaticBy: null, hasStopped: true });

  mend();
  await watching.switchOn();
  expect(watching.approved()).toHaveLength(5);
  expect((await watching.roster()).hasStopped).toBe(false);
});

test.each([500, 429])('a passing %i does not stop it', async (status) => {
  const watching = await startWithRoster(students(3));
  watching.api.on(APPROVE, refusal(status, 'Later'), 1);
  await watching.switchOn();
  await watching.rounds(17);
  expect(watching.approved()).toHaveLength(3);
  expect(watching.mail.take()).toEqual([]);
});

test('amid a round, a colleague’s rejection stands, and switching it off ends it', async () => {
  const rows = students(6);
  const watching = await startWithRoster(rows);
  const meanwhile = (id, act) =>
    watching.api.on(new RegExp(`approve-alumni/${id}`), async (_call, next) => (await act(), next()), 1);
  meanwhile('s2', () => watching.nora.approve('students', { id: 's3', status: 'rejected' }));
  meanwhile('s4', () => watching.change({ isAutomatic: false }));
  await watching.switchOn();
  await watching.rounds(6);
  expect(watching.approved()).toEqual(['s1', 's2', 's4']);
  expect(rows[2].status).toBe('rejected');
});

test('a new version replaces the last, unless it was made without seeing that', async () => {
  const rows = students(2);
  const watching = await startWithRoster(rows, ['dropped@north.example']);
  const { as, kept, dataDir } = watching;
  await watching.switchOn();
  const omar = await as(OMAR);
  const data = fileOf(['s002@north.example'], { fileName: 'late.csv' });
  await expect(omar.create('rosters', { data })).rejects.toThrow(/Nora Quill has kept another version/);
  await omar.create('rosters', { data: { ...data, version: kept.version } });
  await watching.rounds(1);
  expect(watching.approved()).toEqual(['s2']);
  expect(await onDisk(dataDir)).not.toContain('dropped@north');
  await expect(watching.change({ isAutomatic: true })).rejects.toThrow(/Omar Quill has kept another/);
  expect((await watching.change({ isAutomatic: false })).data.automaticBy).toBe(null);
});

test('it ends after its last day, and its emails are erased then, or when it is removed', async () => {
  const rows = [];
  const watching = await startWithRoster(rows, ['s001@north.example', 'unseen@north.example']);
  await watching.switchOn();
  await watching.change({ endsOn: dayAhead(1) });
  expect(await onDisk(watching.dataDir)).toContain('unseen@north');
  skipAhead(2 * DAY);
  rows.push(...students(1));
  await watching.rounds(6);
  expect(watching.approved()).toEqual([]);
  expect(await watching.roster()).toMatchObject({ hasEnded: true, emails: [], automaticBy: null });
  await expect(watching.change({ endsOn: dayAhead(9) })).rejects.toThrow(/has ended/);
  await watching.start();
  expect(await onDisk(watching.dataDir)).not.toContain('unseen@north');

  const { nora, kept } = watching;
  const again = await nora.create('rosters', {
    data: fileOf(['other@north.example'], { version: kept.version }),
  });
  expect(again.data.automaticBy).toBe(null);
  await nora.delete('rosters', { id: 'students' });
  expect((await nora.getList('rosters')).data).toEqual([]);
  expect(await onDisk(watching.dataDir)).not.toContain('other@north');
  const { data: entries } = await nora.getList('history', { filter: { resource: 'rosters' } });
  expect(entries.map(({ action }) => action)).toEqual(['delete', 'update', 'update', 'update', 'create']);
});

test('it takes 50,000 emails, refuses what is no roster, and approves only where there is a watch', async () => {
  const { ann } = await startJournal();
  const keep = (emails, rest?) => ann.send('POST', '/journal/rosters', fileOf(emails, rest));
  const many = emailsOf(students(50_001));
  const one = many.slice(0, 1);
  for (const [emails, rest] of [
    [many],
    [[]],
    [['nobody']],
    [one, { id: 'forums' }],
    [one, { endsOn: dayAhead(-1) }],
    [one, { endsOn: '2999-02-30' }],
  ])
    expect((await keep(emails, rest)).status).toBe(400);

  const { version, count } = (await keep(many.slice(1))).body.data;
  expect(count).toBe(50_000);
  expect(await ann.send('PUT', '/journal/rosters/students', { version, isAutomatic: true })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('no watch account') },
  });
});

test('rosters, removed accounts and deleted posts are for their campus’s college admins alone', async () => {
  const north = { _id: 'north' };
  const others = [
    admin('root', north, { role: 'superAdmin' }),
    admin('student', north, { role: 'student' }),
    admin('pending', north, { status: 'pending' }),
  ];
  const { ann, bob, lia, as } = await startJournal({ others });
  const { version } = (
    await ann.send('POST', '/journal/rosters', fileOf(['a@b.example'], { fileName: 'secret' }))
  ).body.data;
  await ann.decide('s1', 'rejected', { name: 'secret' });
  await ann.send(
    'DELETE',
    `${DELETE_FORUM}/f1`,
    { copy: { content: 'Call 9876543210' } },
    { name: 'secret' },
  );

  for (const [method, path, statusElsewhere, body] of [
    ['GET', '/rosters', 200],
    ['GET', '/rosters/students', 404],
    ['GET', '/removed-accounts', 200],
    ['GET', '/deleted-posts?lead=9876543210', 200],
    ['PUT', '/rosters/students', 404, { version, endsOn: dayAhead(3) }],
    ['DELETE', '/rosters/students', 404],
    ['POST', '/rosters', 200, fileOf(['c@d.example'])],
  ]) {
    const call = (who) => who.send(method, `/journal${path}`, body);
    expect((await call(as('nobody'))).status, path).toBe(401);
    for (const { _id } of others) expect((await call(as(_id))).status, `${_id} ${path}`).toBe(403);
    const elsewhere = await call(lia);
    expect(elsewhere.status, path).toBe(statusElsewhere);
    expect(JSON.stringify(elsewhere.body), path).not.toContain('secret');
    expect(JSON.stringify((await call(bob)).body), path).toContain(method === 'POST' ? 'Bob' : 'secret');
  }
});

test('in front of a platform there is no way to make up an arrival', async () => {
  const { nora } = await startWatching();
  expect((await nora.status()).isDemo).toBe(false);
  await expect(nora.create('demo-arrivals', { data: { id: 'report' } })).rejects.toMatchObject({
    status: 404,
  });
});
