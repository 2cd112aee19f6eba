import { expect, test } from 'vitest';
import { ROUTES } from '../../server/journal/routes/index.ts';
import { admin, startJournal } from './harness.ts';

const NORTH = { _id: 'north' };
const TOM = { id: 's1', email: 'Tom@north.example' };
const warning = (key, more = {}) => ({ key, person: TOM, name: 'Tom Late', reason: 'Rude replies', ...more });
const warn = (who, body) => who.send('POST', '/journal/warnings', body);
const warningsOf = async (who, person) =>
  (await who.get('/warnings', { person })).data.map(({ reason }) => reason);
const edit = (who, id, body) => who.send('PUT', `/journal/ready-reasons/${id}`, body);

test('every route, for every role and another campus', async () => {
  const shutOut = [
    admin('student', NORTH, { role: 'student' }),
    admin('alumnus', NORTH, { role: 'alumni' }),
    admin('pending', NORTH, { status: 'pending' }),
    admin('rejected', NORTH, { status: 'rejected' }),
  ];
  const { ann, bob, as } = await startJournal({
    others: [...shutOut, admin('root', NORTH, { role: 'superAdmin' })],
  });
  await warn(ann, warning('w1', { reason: 'Secret' }));
  await edit(ann, 'forums.delete', { reasons: ['Secret'] });

  // The statuses for a super admin and for another campus.
  const calls = {
    'GET /ready-reasons': ['/ready-reasons', undefined, 200, 200],
    'PUT /ready-reasons/:id': ['/ready-reasons/forums.delete', { reasons: ['Theirs'] }, 404, 200],
    'GET /warnings': ['/warnings?person=s1', undefined, 403, 200],
    'PUT /warnings/:id/withdrawn': ['/warnings/w1/withdrawn', {}, 403, 404],
    'POST /warnings': ['/warnings', warning('w1'), 403, 200],
  };
  const routes = ROUTES.map(([method, path]) => `${method} ${path}`).filter((route) =>
    /warnings|ready-reasons/.test(route),
  );
  expect(Object.keys(calls).sort()).toEqual(routes.sort());

  for (const [route, [path, body, root, lia]] of Object.entries(calls)) {
    const wanted = { nobody: 401, student: 403, alumnus: 403, pending: 403, rejected: 403, root, lia };
    for (const [who, status] of Object.entries(wanted)) {
      const reply = await as(who).send(route.split(' ')[0], `/journal${path}`, body);
      expect(reply.status, `${who} ${route}`).toBe(status);
      expect(JSON.stringify(reply.body), `${who} ${route}`).not.toMatch(/Secret|Ann/);
    }
  }
  expect(await warningsOf(bob, 's1')).toEqual(['Secret']);
  expect((await bob.get('/ready-reasons')).data).toEqual([{ id: 'forums.delete', reasons: ['Secret'] }]);
  expect((await edit(as('root'), 'skills.delete', { reasons: ['Misspelt'] })).status).toBe(200);
  expect((await edit(ann, 'skills.delete', { reasons: ['Misspelt'] })).status).toBe(404);
});

test('a warning is found by id or email, is in History once, and tells the platform nothing', async () => {
  const { ann, bob, platform } = await startJournal();
  await warn(ann, warning('w1'));
  await warn(ann, warning('w1'));
  await warn(bob, warning('w2', { person: { email: 'tom@north.example' }, reason: 'Spam' }));
  await warn(bob, warning('w3', { person: { id: 's2' } }));

  expect(await warningsOf(bob, 'TOM@north.example')).toEqual(['Spam', 'Rude replies']);
  expect(
    (
      await bob.get('/warnings', [
        ['person', 's1'],
        ['person', TOM.email],
      ])
    ).data,
  ).toHaveLength(2);
  expect(await bob.history({ person: 's1' })).toMatchObject([
    { resource: 'warnings', name: 'Tom Late', admin: { id: 'ann' } },
  ]);
  expect((await warn(ann, warning('w1', { reason: 'Other words' }))).status).toBe(409);
  expect(platform.writes).toEqual([]);
});

test('a warning does not stand in the way of a colleague’s decision, who hears of it', async () => {
  const { ann, bob } = await startJournal();
  const seen = await bob.view();
  await warn(ann, warning('w1'));
  expect((await bob.poll({ since: seen })).changed).toEqual(['warnings', 'history']);
  expect((await bob.decide('s1', 'approved', { seen })).status).toBe(200);
});

test('a withdrawn warning stops counting, and stays in History', async () => {
  const { ann, bob } = await startJournal();
  await warn(ann, warning('w1'));
  await bob.send('PUT', '/journal/warnings/w1/withdrawn', {});
  await bob.send('PUT', '/journal/warnings/w1/withdrawn', {});
  expect(await warningsOf(ann, 's1')).toEqual([]);
  expect((await ann.history({ person: 's1' })).map(({ action, admin }) => `${action} ${admin.id}`)).toEqual([
    'update bob',
    'create ann',
  ]);
});

test('a warning needs a person and a reason of at most 500 characters', async () => {
  const { ann } = await startJournal();
  for (const fault of [{ person: {} }, { reason: ' ' }, { reason: 'x'.repeat(501) }, { key: '' }])
    expect((await warn(ann, warning('w1', fault))).status).toBe(400);
  expect(await ann.history()).toEqual([]);
});

test('ready reasons are tidied, limited, never written over unseen, and can go back to the usual ones', async () => {
  const { ann, bob } = await startJournal();
  const kept = async () => (await bob.get('/ready-reasons')).data;
  await edit(ann, 'rides.delete', { reasons: [' Drunk driver ', 'Drunk driver', 'Full'], was: null });
  expect((await edit(bob, 'rides.delete', { reasons: ['Late'], was: null })).status).toBe(409);
  const many = await edit(bob, 'rides.delete', { reasons: [...'abcdefghijklm'] });
  expect(many).toMatchObject({ status: 400, body: { message: 'A list can have at most 12 reasons.' } });
  expect((await edit(bob, 'rides.rejected', { reasons: [] })).status).toBe(404);
  expect(await kept()).toEqual([{ id: 'rides.delete', reasons: ['Drunk driver', 'Full'] }]);

  await edit(bob, 'rides.delete', { reasons: null, was: ['Drunk driver', 'Full'] });
  expect(await kept()).toEqual([]);
  expect(await ann.history()).toMatchObject([
    { before: { reasons: 'Drunk driver · Full' } },
    { admin: { id: 'ann' } },
  ]);
});
