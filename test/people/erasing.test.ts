import { expect, test } from 'vitest';
import { authorTerm } from '../../server/journal/store/terms.ts';
import { skipAhead } from '../journal/harness.ts';
import { OMAR, REPORTS } from '../watch/watching.ts';
import { forum, MEENA, NAME, reply, REQUEST, startCampus, ZOYA } from './campus.ts';

/** The index stores a term without the start that it shares with the one before, so the ends are looked for too. */
const TRACES = new RegExp(
  [
    ...['zoyab', 'abelle', 'qurai', 'aishee', 'zq\\.4471', '98765.?43210', authorTerm(ZOYA.email).slice(-10)],
    'zq(birds|title|one|two|three|four|five|six|seven|rude|insult|chess|quiz|lamp|shade|fair|jobs)',
  ].join('|'),
  'g',
);
const tracesIn = async (campus) => [...new Set((await campus.bytes()).match(TRACES))].sort();
const OWN = { resource: 'forums', recordId: 'own', name: 'Zqtitle' };
const deletesOf = ({ api }) => api.calls.filter(({ method }) => method === 'DELETE');
const refusal = (promise) =>
  promise.then(
    () => 'Not refused',
    ({ status, message }) => `${status} ${message}`,
  );

test('no byte of the data folder has their name, email or words, and entries keep who acted and when', async () => {
  const report = { _id: 'r1', title: 'Noise', reason: `${NAME} plays drums`, createdAt: '2026-01-01' };
  const campus = await startCampus({ [REPORTS]: [report] });
  const { nora, write, note, startCase } = campus;
  const job = { id: 'j1', label: `Approve ${NAME}` };
  await write('approve', 'students', 'zid', { status: 'approved', meta: { job, reason: 'Zoyabelle rang' } });
  await write('approve', 'students', 'mid', {
    status: 'approved',
    meta: { job, reason: 'QURAISHEE, Zoyabelle vouches' },
  });
  await note('people', ZOYA.email.toLowerCase(), 'Her bio says likes zqbirds. Ring +91 9876543210');
  await note('forums', 'own', 'She wrote “zqtwo zqthree zqfour”, which is allowed');
  await note('students', 'mid', `Quotes zqone zqtwo zqthree zqfour zqfive zqsix, from ${ZOYA.email}.`);
  await nora.create('warnings', {
    data: { key: 'w', person: { id: 'zid', email: ZOYA.email }, name: NAME, reason: 'For zqinsult idiot' },
  });
  await nora.update('ready-reasons', { id: 'students.rejected', data: { reasons: [`Friend of ${NAME}`] } });
  const links = [
    OWN,
    { resource: 'forums', recordId: 'chess', name: 'Chess club' },
    { resource: 'students', recordId: 'zid', name: NAME },
  ];
  for (const start of [...links.map((link) => ({ link })), { join: { key: 'r1' } }]) {
    const { id } = await startCase({ ...start, note: `Spoke to ${NAME}` });
    await nora.update('cases', { id, data: { state: 'closed', outcome: `${NAME} was told` } });
  }
  await campus.watchFor('idiot', 'stalls', ZOYA.email);
  await write('approve', 'events', 'fair', { status: 'rejected', meta: { reason: 'Zqfair stalls clashes' } });
  await write('delete', 'forums', 'rude', { meta: { reason: 'Said zqinsult idiot' } });
  await write('delete', 'forums', 'quiz');
  await campus.passDays(181);
  await nora.create('rosters', {
    data: { id: 'students', fileName: `With ${NAME}.csv`, emails: [ZOYA.email, MEENA.email], tabs: [] },
  });
  // Enough to move rows between pages.
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => note('forums', `n${n}`, `${'x'.repeat(n * 9)} ${NAME}`)),
  );
  const before = await campus.history();
  expect((await tracesIn(campus)).length).toBeGreaterThan(15);

  const receipt = await campus.erase();
  expect(await tracesIn(campus)).toEqual([]);
  expect(receipt).toMatchObject({ posts: 2, accounts: 1, held: [], admin: { name: 'Nora Quill' } });
  expect(receipt.unreached.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'event Zqfair stalls',
    'replies Chess club',
    'replies Jobs',
  ]);

  const after = await campus.history();
  const deed = ({ id, at, admin, action, resource }) => ({ id, at, admin, action, resource });
  expect(after.slice(-before.length).map(deed)).toEqual(before.map(deed));
  expect(after[0]).toMatchObject({ resource: 'erasures', recordId: 'zid', outcome: 'done', name: '' });
  expect(await campus.history({ search: 'zoyabelle' })).toEqual([]);
  const quiz = after.find(({ recordId }) => recordId === 'quiz');
  expect((await nora.getOne('history', quiz)).data.copy).toMatchObject({
    title: 'Quiz night',
    replies: [{ replyText: 'Bring a pen' }],
  });
  const notes = await nora.getList('notes', { filter: { resource: 'students', recordId: ['mid', 'zid'] } });
  expect(notes.data.map(({ text }) => text)).toEqual(['Her bio says […]. Ring […]', 'Quotes […], from […].']);
  expect((await nora.getList('watchlist')).data.map(({ text }) => text)).toEqual(['idiot', 'stalls']);
  expect((await nora.getOne('rosters', { id: 'students' })).data.emails).toEqual([MEENA.email]);

  // Their event and replies are still up, and the watch reads them again.
  await campus.readAll();
  expect(await tracesIn(campus)).toEqual([]);
}, 60_000);

test('copies of what admins had removed stay until they are 180 days old, and the receipt names them', async () => {
  const campus = await startCampus();
  const { nora, write } = campus;
  const { entryId: rude } = await write('delete', 'forums', 'rude');
  await campus.passDays(30);
  const { entryId: quiz } = await write('delete', 'forums', 'quiz');
  const copyOf = async (id) => (await nora.getOne('history', { id })).data;

  const { held } = await campus.erase();
  expect(held.map(({ name }) => name)).toEqual(['Zqrude', 'Quiz night']);
  expect(Date.parse(held[0].until) - Date.parse((await copyOf(rude)).at)).toBe(180 * 86_400_000);
  expect(await tracesIn(campus)).not.toContain('zqone');

  await campus.passDays(149);
  expect(await copyOf(rude)).toMatchObject({
    name: 'Zqrude',
    copy: { content: 'zqinsult idiot', createdBy: { lastName: 'Quraishee' } },
  });
  await campus.passDays(2);
  expect(await copyOf(rude)).toMatchObject({ name: '', copyState: 'erased' });
  expect((await copyOf(quiz)).copy.replies).toHaveLength(2);
  await campus.passDays(30);
  expect((await copyOf(quiz)).copy.replies).toMatchObject([{ replyText: 'Bring a pen' }]);
  expect(await tracesIn(campus)).toEqual([]);
}, 60_000);

test('a held copy that the operator’s days erase sooner takes its title with it', async () => {
  const campus = await startCampus({}, { keepDays: 3 });
  await campus.write('delete', 'forums', 'rude');
  await campus.erase();
  expect(await tracesIn(campus)).toContain('zqrude');
  await campus.passDays(4);
  expect(await tracesIn(campus)).toEqual([]);
});

test.each([
  ['links their account', { link: { resource: 'students', recordId: 'zid', name: 'An account' } }],
  ['links their post', { link: OWN }],
  [
    'links a reply in their thread',
    { link: { ...OWN, name: 'A thread', reply: { ...reply(MEENA, 'Agreed'), author: 'Meena' } } },
  ],
  [
    'keeps a thread with their reply',
    { link: { resource: 'forums', recordId: 'chess', name: 'Chess club' } },
  ],
  ['has their name in its title', { title: 'A call about zoyabelle quraishee' }],
  ['has their email in a note', { title: 'A call', note: `It was ${ZOYA.email}` }],
  ['quotes them', { title: 'A call', note: 'zqone zqtwo zqthree zqfour zqfive zqsix' }],
])('it is refused, with nothing deleted, while a case %s', async (_how, start) => {
  const campus = await startCampus();
  await campus.startCase({
    title: 'About Meena Das',
    link: { resource: 'students', recordId: 'mid', name: 'Meena Das' },
  });
  const { id, reference } = await campus.startCase(start);
  expect((await campus.plan()).obstacles).toMatchObject({ flags: 0, cases: [{ id, reference }] });
  expect(await refusal(campus.erase())).toMatch(new RegExp(`^409 .*${reference}`));
  expect(deletesOf(campus)).toEqual([]);
  expect((await campus.nora.getList('erasures')).data).toEqual([]);
});

test('unlinking or closing protects for 180 days more, and a clock that jumps does not shorten them', async () => {
  const campus = await startCampus();
  const change = (id, data) => campus.nora.update('cases', { id, data });
  await change((await campus.startCase({ title: 'One', link: OWN })).id, { unlink: '1' });
  await change((await campus.startCase({ title: 'Two', link: OWN })).id, { state: 'closed' });
  const cases = async () => (await campus.plan()).obstacles.cases.length;
  await campus.passDays(179);
  expect(await cases()).toBe(2);
  await campus.passDays(2);
  expect(await cases()).toBe(0);

  skipAhead(365 * 86_400_000);
  expect((await campus.plan()).obstacles).toMatchObject({ isClockInDoubt: true, cases: { length: 2 } });
}, 60_000);

test.each(['pawn', 'bulb', 'agreed'])(
  'an open flag on “%s” refuses it until it is dealt with',
  async (word) => {
    const campus = await startCampus();
    await campus.watchFor(word);
    expect(await refusal(campus.erase())).toMatch(/^409 .*open flag/);
    expect(deletesOf(campus)).toEqual([]);

    const [{ id, version }] = (await campus.nora.getList('flags')).data;
    await campus.nora.update('flags', { id, data: { isFine: true, version } });
    await campus.erase();
    expect(await tracesIn(campus)).toEqual([]);
  },
);

test('a case that starts meanwhile stops the next delete, and the finish', async () => {
  const campus = await startCampus();
  const begun = await campus.begin();
  await campus.runJob({ ...begun, deletes: begun.deletes.slice(0, 1) });
  await campus.startCase({ link: { resource: 'students', recordId: 'zid', name: NAME } });
  expect(await refusal(campus.runJob({ ...begun, deletes: begun.deletes.slice(1) }))).toMatch(/^409 .*case/);
  expect(deletesOf(campus)).toHaveLength(1);

  // Ordinary deletes, which keep their copies.
  for (const { resource, id } of begun.deletes.slice(1)) await campus.write('delete', resource, id);
  expect(await refusal(campus.nora.finishErasure(begun))).toMatch(/^409 .*case/);
  expect(await campus.history({ search: 'zoyabelle' })).not.toEqual([]);
});

test('one that is cut short keeps no copy, and a colleague finishes it after a restart', async () => {
  const campus = await startCampus();
  const begun = await campus.begin();
  const [first, , , account] = begun.deletes;
  await campus.runJob({ ...begun, deletes: [first, account] });
  expect((await tracesIn(campus)).filter((trace) => /^zq[a-z]/.test(trace))).toEqual([]);
  expect(await refusal(campus.nora.finishErasure(begun))).toMatch(/^409 .*2 records/);

  // This platform leaves a deleted account's posts and replies up, with no author.
  for (const row of [...campus.api.rows.forums, ...campus.api.rows.marketplace])
    for (const part of [row, ...(row.replies ?? [])])
      if (part.createdBy?._id === 'zid') part.createdBy = null;
  await campus.start();
  const omar = await campus.as(OMAR);
  const { data: unfinished } = await omar.getList('erasures');
  expect(unfinished).toMatchObject([{ id: begun.id, person: 'zid', name: NAME, receipt: null }]);
  const again = await campus.begin(omar, { person: 'zid', typedName: ` ${NAME.toUpperCase()}` });
  expect(again).toMatchObject({ id: begun.id, deletes: begun.deletes.slice(1, 3) });
  await campus.runJob(again, omar);

  const { receipt } = (await omar.finishErasure(again)).data;
  expect(receipt).toMatchObject({ posts: 3, accounts: 1, unreached: { length: 4 } });
  expect((await omar.finishErasure(again)).data.receipt).toMatchObject({ at: receipt.at, posts: 3 });
  expect(await campus.history({ resource: 'erasures' })).toHaveLength(1);
  expect((await omar.getList('erasures')).data).toEqual([]);
  expect(await tracesIn(campus)).toEqual([]);
});

test('it needs their name and every list, and its job deletes nothing of anybody else', async () => {
  const campus = await startCampus();
  expect(await refusal(campus.begin(campus.nora, { ...REQUEST, typedName: 'Zoyabelle' }))).toMatch(/^400/);
  expect(await refusal(campus.plan({ person: 'nobody' }))).toMatch(/^404/);
  const begun = await campus.begin();
  expect(await refusal(campus.runJob({ ...begun, deletes: [{ resource: 'forums', id: 'chess' }] }))).toMatch(
    /^409/,
  );
  expect(deletesOf(campus)).toEqual([]);

  await campus.runJob(begun);
  const { fetch } = campus.api;
  campus.api.fetch = (url, ...rest) =>
    /get-all-rides/.test(url) ? Response.json({}, { status: 500 }) : fetch(url, ...rest);
  expect(await refusal(campus.nora.finishErasure(begun))).toMatch(/^409 .*could not be read/);
});

test('who wrote a report makes no difference, and no report is read', async () => {
  const report = {
    _id: 'r1',
    title: 'Night calls',
    reason: 'Seniors',
    createdAt: '2026-01-01',
    createdBy: ZOYA,
  };
  const campus = await startCampus({ [REPORTS]: [report] });
  const plan = await campus.plan();
  const { id } = await campus.startCase({ join: { key: 'r1' } });
  const fileOf = async () => ({ ...(await campus.nora.getOne('cases', { id })).data, position: 0 });
  const file = await fileOf();
  campus.api.calls.length = 0;

  expect(await campus.plan()).toEqual(plan);
  expect(JSON.stringify(await campus.erase())).not.toMatch(/report|Night/);
  expect(campus.api.calls.filter(({ path }) => /report/.test(path))).toEqual([]);
  expect(await fileOf()).toEqual(file);
});

test('a namesake keeps their name, posts and case', async () => {
  const twin = { ...ZOYA, _id: 'twin', email: 'twin@north.example' };
  const campus = await startCampus({
    students: [ZOYA, twin].map((user) => ({ ...user, status: 'pending' })),
    forums: [forum('t1', twin, 'Twin’s', 'Hello', [reply(twin, 'Again')]), forum('t2', twin, 'Stays', 'Up')],
  });
  await campus.write('approve', 'students', 'twin', { status: 'approved' });
  const { entryId: id } = await campus.write('delete', 'forums', 't1');
  await campus.note('students', 'twin', `${NAME} of the second year`);
  await campus.startCase({ link: { resource: 'students', recordId: 'twin', name: NAME } });

  expect((await campus.erase()).held).toEqual([]);
  expect([campus.api.rows.students, campus.api.rows.forums]).toMatchObject([
    [{ _id: 'twin' }],
    [{ _id: 't2' }],
  ]);
  expect((await campus.history({ person: 'twin' })).map(({ name }) => name)).toEqual(['Twin’s', NAME]);
  expect((await campus.nora.getOne('history', { id })).data.copy.replies).toHaveLength(1);
  expect((await campus.nora.getList('notes', { filter: { search: 'zoyabelle' } })).total).toBe(1);
});

test('erasing a deleted account leaves alone a newer one that has its email', async () => {
  const campus = await startCampus({ forums: [], marketplace: [], events: [], 'alumni-posts': [] });
  await campus.write('delete', 'students', 'zid');
  campus.api.rows.students.push({ ...MEENA, _id: 'newer', email: ZOYA.email });
  expect(await campus.plan()).toMatchObject({ name: NAME, deletes: [], held: [{ name: NAME }] });
});

test('an alumni account is out of reach, and the receipt says so', async () => {
  const campus = await startCampus({ students: [], alumni: [{ ...ZOYA, status: 'pending' }] });
  await campus.write('approve', 'alumni', 'zid', { status: 'approved' });
  const receipt = await campus.erase({ person: ZOYA.email, typedName: NAME });
  expect(receipt).toMatchObject({ posts: 3, accounts: 0 });
  expect(receipt.unreached.at(-1)).toMatchObject({ kind: 'account', resource: 'alumni', id: 'zid' });
  expect(await tracesIn(campus)).toEqual([]);
});

test('an export has decisions and removed words, with notes only if asked, and nothing of others', async () => {
  const campus = await startCampus();
  const { nora, write, note } = campus;
  await write('approve', 'students', 'zid', { status: 'rejected', meta: { reason: 'Not on the roster' } });
  await write('approve', 'students', 'mid', { status: 'rejected' });
  await write('delete', 'forums', 'rude');
  await write('delete', 'forums', 'quiz');
  await nora.create('warnings', {
    data: { key: 'w', person: { id: 'zid', email: ZOYA.email }, name: NAME, reason: 'Be kind' },
  });
  await note('students', 'zid', 'On the account');
  await note('forums', 'own', 'On a post');
  await note('forums', 'chess', 'On another’s');
  await campus.startCase({ link: OWN, note: 'On a case' });
  const asked = { id: 'zid', email: ZOYA.email, posts: [{ resource: 'forums', id: 'own' }] };

  const { data } = await nora.getKeptOfPerson(asked);
  expect(data).toMatchObject({
    decisions: [
      { action: 'reject', reason: 'Not on the roster' },
      { action: 'delete', name: 'Zqrude' },
      { list: 'warnings', reason: 'Be kind' },
    ],
    removed: [
      { id: 'rude', content: 'zqinsult idiot' },
      { threadId: 'quiz', replyText: 'zqquiz' },
    ],
  });
  expect(JSON.stringify(data)).not.toMatch(/Meena|Stop that|Quiz night|Bring a pen|Nora|On (a|the) /);
  const { notes } = (await nora.getKeptOfPerson({ ...asked, withNotes: true })).data;
  expect(notes.map(({ text }) => text)).toEqual(['On the account', 'On a post']);
});
