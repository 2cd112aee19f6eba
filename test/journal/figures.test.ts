import { expect, test } from 'vitest';
import { change, dayFromNow, DAY_MS, start, startCampus } from '../cases/campus.ts';
import { SUPER_ADMIN } from '../support/fakeApi.ts';
import { NORA, startWatching } from '../watch/watching.ts';
import { admin, DELETE_FORUM, skipAhead, startJournal } from './harness.ts';

const NORTH = { _id: 'north' };
const EVER = { from: '2000-01-01T00:00:00Z', to: '2999-01-01T00:00:00Z' };
const ROOT = admin('root', NORTH, { role: 'superAdmin' });

test('trends are a campus’s own, and the campuses’ ages a super admin’s', async () => {
  const shutOut = [
    admin('student', NORTH, { role: 'student' }),
    admin('alumnus', NORTH, { role: 'alumni' }),
    admin('pending', NORTH, { status: 'pending' }),
    admin('rejected', NORTH, { status: 'Rejected' }),
    admin('ousted', NORTH, { role: 'superAdmin', status: 'rejected' }),
  ];
  const { ann, bob, as } = await startJournal({ others: [...shutOut, ROOT, admin('loner', null)] });
  await ann.decide('s1', 'approved');
  const statuses = (who) =>
    Promise.all(
      [`trends?${new URLSearchParams(EVER)}`, 'campuses'].map(
        async (path) => (await as(who).send('GET', `/journal/${path}`)).status,
      ),
    );

  expect(await statuses('nobody')).toEqual([401, 401]);
  for (const { _id } of shutOut) expect(await statuses(_id), _id).toEqual([403, 403]);
  expect(await statuses('root')).toEqual([403, 200]);
  for (const who of ['ann', 'lia', 'loner']) expect(await statuses(who), who).toEqual([200, 403]);

  expect((await bob.get('/trends', EVER)).data.approvals).toHaveLength(1);
  for (const who of ['lia', 'loner']) {
    expect((await as(who).get('/trends', EVER)).data).toMatchObject({
      since: null,
      decisions: [],
      approvals: [],
    });
  }
  expect((await ann.send('GET', '/journal/trends?from=March')).status).toBe(400);
});

test('only the removals that were done are counted, and not those of the admins’ own lists', async () => {
  const { ann, platform } = await startJournal();
  const remove = (id, reason) =>
    ann.send('DELETE', `${DELETE_FORUM}/${id}`, undefined, { reason, name: 'Ravi' });
  const reasons = ['Spam', 'Spam', undefined];
  await ann.send('PUT', '/journal/ready-reasons/forums.delete', { reasons: ['Leaked papers'] });
  for (const [id, reason] of reasons.entries()) await remove(id, reason);
  await ann.send('DELETE', '/api/collegeadmin/delete-security-number/n1');
  platform.answer = () => [403, { message: 'No' }];
  await remove('refused', 'Duplicate');
  platform.answer = () => [];
  await remove('lost', 'Duplicate');

  const { data } = await ann.get('/trends', EVER);
  expect(data.decisions.flatMap(({ reason, count }) => Array(count).fill(reason)).sort()).toEqual([
    '',
    'Spam',
    'Spam',
  ]);
  expect(data.campusReasons).toEqual(['Leaked papers']);
  expect(data.unknown).toBe(1);
  expect(JSON.stringify(data)).not.toMatch(/Ravi|Ann/);
});

test('only an account’s first approval is timed, in the period in which it was made', async () => {
  const { ann } = await startJournal();
  await ann.decide('s1', 'approved');
  skipAhead(DAY_MS);
  const from = new Date(Date.now() - 1000).toISOString();
  for (const status of ['rejected', 'approved']) await ann.decide('s1', status);
  await ann.decide('s2', 'approved');
  const approved = async (period) =>
    (await ann.get('/trends', period)).data.approvals.map(({ recordId }) => recordId);
  expect(await approved(EVER)).toEqual(['s1', 's2']);
  expect(await approved({ ...EVER, from })).toEqual(['s2']);
});

test('a response has its report’s day and no more, and a super admin gets only counts and days', async () => {
  const { data, as } = await startCampus({ others: [ROOT] });
  const ann = data('ann');
  const taken = await start(ann, { join: { key: 'r1' } });
  await start(ann, { join: { key: 'r2' } });
  await start(ann, { title: 'Our own idea', owner: 'ann' });
  await change(ann, taken.id, { owner: 'bob' });
  expect((await ann.getTrends(EVER)).data.responses).toEqual([
    { at: expect.any(String), day: dayFromNow(-2) },
  ]);

  skipAhead(10 * DAY_MS);
  expect(await as('root').get('/campuses')).toEqual({
    data: [
      {
        universityId: 'north',
        emailDomain: null,
        daysSinceAction: 10,
        untouched: 1,
        oldestUntouchedDays: 13,
        watch: 'off',
      },
    ],
  });
});

test('a report that nobody has opened has an age through the watch, whose own writes are no admin’s act', async () => {
  const reports = [9, 4].map((days) => ({ _id: `r${days}`, title: 'Gate', createdAt: dayFromNow(-days) }));
  const { as, api, server, rounds } = await startWatching({
    rows: { 'anonymous-reports': reports, students: [{ _id: 's1', email: 's1@north.example' }] },
  });
  const root = await as(SUPER_ADMIN.email);
  const health = async () => (await root.getCampusHealth()).data;
  await server.watch
    .dataOf('domain:north.example')
    .update('students', { id: 's1', data: { status: 'approved' } });
  expect(api.writes()).toHaveLength(1);
  expect(await health()).toMatchObject([
    {
      emailDomain: 'north.example',
      watch: 'on',
      daysSinceAction: null,
      untouched: 2,
      oldestUntouchedDays: 9,
    },
  ]);

  const nora = await as(NORA);
  await start(nora, { join: { key: 'r9' }, state: 'closed' });
  await start(nora, { join: { key: 'r4' } });
  expect(await health()).toMatchObject([{ daysSinceAction: 0, untouched: 1, oldestUntouchedDays: 4 }]);

  api.on(/GET \/collegeadmin/, () => new Response('{}', { status: 400 }));
  await rounds(6);
  expect(await health()).toMatchObject([{ watch: 'blind' }]);
});
