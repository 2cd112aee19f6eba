import { expect, test } from 'vitest';
import { ROUTES } from '../../server/journal/routes/index.ts';
import { CASE_ROUTE } from '../cases/campus.ts';
import { admin, DELETE_FORUM, skipAhead, startJournal } from './harness.ts';

const NORTH = { _id: 'north' };
const REPORT = { resource: 'anonymous-reports', recordId: 'r1' };
const QUEUE = { name: 'review', items: [{ resource: 'students', id: 'secret' }], take: 1 };
const EVER = 'from=2000-01-01T00:00:00Z&to=2999-01-01T00:00:00Z';

/** For each route, a call that shows Ann's work to her colleague, and its status for that colleague. */
const CALLS = {
  'GET /history': ['/history'],
  'GET /entries/:id': ['/entries/1'],
  'PUT /entries/:id/reason': ['/entries/1/reason', { reason: 'Mine' }, 403],
  'GET /jobs/:id': ['/jobs/j1'],
  'PUT /jobs/:id/reason': ['/jobs/j1/reason', { reason: 'Mine' }, 403],
  'GET /summary': [`/summary?${EVER}`],
  'GET /admins': ['/admins'],
  'GET /notes': [`/notes?${new URLSearchParams(REPORT)}`],
  'POST /notes': ['/notes', { ...REPORT, text: 'Mine' }],
  'GET /cases': ['/cases'],
  'PUT /cases/:id': ['/cases/r1', { reports: 1 }],
  'POST /live': ['/live', { tab: 'tab', since: 0, queue: QUEUE }],
};
/** These give only figures, and are in figures.test.ts. */
const FIGURES = ['GET /trends', 'GET /campuses'];
const ANNS_WORK = /Ann Admin|forums/;

test('every route, for every role', async () => {
  // The watch's need a campus that is watched, and are in test/watch. Those of case files are in test/cases.
  const routes = ROUTES.map(([method, path]) => `${method} ${path}`).filter(
    (route) =>
      !/ \/watch(\/choices|\/test)?$/.test(route) &&
      !CASE_ROUTE.test(route) &&
      !FIGURES.includes(route) &&
      !/ \/(person-data|erasure-plans|erasures|warnings|ready-reasons|watchlist|flags|rosters|removed-accounts|deleted-posts)\b/.test(
        route,
      ),
  );
  expect(Object.keys(CALLS).sort()).toEqual(routes.sort());

  const shutOut = [
    admin('student', NORTH, { role: 'student' }),
    admin('alumnus', NORTH, { role: 'alumni' }),
    admin('pending', NORTH, { status: 'pending' }),
    admin('rejected', NORTH, { status: 'Rejected' }),
    admin('suspended', NORTH, { status: 'suspended' }),
    admin('odd', NORTH, { status: false }),
    admin('ousted', NORTH, { role: 'superAdmin', status: 'rejected' }),
  ];
  const { ann, bob, as } = await startJournal({
    others: [
      ...shutOut,
      admin('root', NORTH, { role: 'superAdmin', status: 'pending' }),
      admin('loner', null, { campus: 'north' }),
    ],
  });
  await ann.send('DELETE', `${DELETE_FORUM}/f1`, { copy: {} }, { job: { id: 'j1', label: 'Tidy' } });
  await ann.send('POST', '/journal/notes', { ...REPORT, text: 'Seen' });
  await ann.send('PUT', '/journal/cases/r1', { reports: 1, state: 'closed', owner: 'ann' });
  await ann.poll({ queue: QUEUE });

  for (const [route, [path, body, statusForBob = 200]] of Object.entries(CALLS)) {
    const call = (who) => who.send(route.split(' ')[0], `/journal${path}`, body);
    const only = (status) => ({ status, body: { message: expect.any(String) } });

    expect(await call(as('nobody')), route).toMatchObject(only(401));
    for (const { _id } of shutOut) expect(await call(as(_id)), `${_id} ${route}`).toMatchObject(only(403));
    for (const who of ['lia', 'loner', 'root']) {
      const reply = await call(as(who));
      const isCase = route.includes('/cases');
      const status = isCase && who === 'root' ? 403 : route.includes(':id') && !isCase ? 404 : 200;
      expect(reply.status, `${who} ${route}`).toBe(status);
      expect(JSON.stringify(reply.body), `${who} ${route}`).not.toMatch(ANNS_WORK);
    }

    const reply = await call(bob);
    expect(reply.status, route).toBe(statusForBob);
    if (statusForBob === 200 && route !== 'POST /notes')
      expect(JSON.stringify(reply.body), route).toMatch(ANNS_WORK);
  }
  expect((await ann.get('/notes', REPORT)).data.map(({ admin }) => admin.id)).toEqual(['ann', 'bob']);
});

test('colleagues share a university’s id, or else its domain, and never a name or a campus', async () => {
  const named = { universityName: 'North University', campus: 'Main' };
  const teams = [
    [{ ...named, _id: 'u1', emailDomain: 'a.example' }, { id: 'u1' }, 'u1'],
    [{ ...named, _id: 'u2', emailDomain: 'a.example' }],
    [{ ...named, emailDomain: 'a.example' }, { emailDomain: 'A.example' }],
    [{ ...named, emailDomain: 'b.example' }],
    ...[named, named, 'North University', 'North University', 'MIT', 'MIT', null, {}].map((university) => [
      university,
    ]),
  ].map((team, t) => team.map((university, m) => admin(`t${t}m${m}`, university, { campus: 'Main' })));
  teams.push([
    admin('root', { _id: 'u1' }, { role: 'superAdmin' }),
    admin('root2', null, { role: 'superAdmin' }),
  ]);

  const { as } = await startJournal({ others: teams.flat() });
  for (const { _id } of teams.flat()) await as(_id).decide('s1', 'approved');
  for (const team of teams) {
    const ids = team.map(({ _id }) => _id);
    for (const id of ids)
      expect((await as(id).history()).map(({ admin }) => admin.id).reverse()).toEqual(ids);
  }
});

test('a session is asked about once, even in a burst, and loses the journal within a minute of a rejection', async () => {
  const { ann, bob, platform } = await startJournal();
  await Promise.all(Array.from({ length: 10 }, (_, id) => ann.decide(id, 'approved')));
  expect(platform.timesAsked).toBe(1);

  platform.users.ann.status = 'rejected';
  await bob.decide('s1', 'approved');
  skipAhead(60_000);
  expect((await ann.send('GET', '/journal/history')).status).toBe(403);

  // What the platform still lets her do is recorded, but she is told nothing and can add nothing.
  expect(await ann.decide('s1', 'rejected', { seen: 0, name: 'Abuse' })).toMatchObject({
    status: 200,
    entry: undefined,
  });
  expect((await bob.history())[0]).toMatchObject({ admin: { id: 'ann' }, name: null });
});

test('logging out and in changes who a cookie is at once', async () => {
  const { ann, platform } = await startJournal();
  const { users } = platform;
  await ann.history();
  delete users.ann;
  await ann.send('POST', '/api/auth/logout');
  expect((await ann.send('GET', '/journal/history')).status).toBe(401);

  users.ann = users.lia;
  expect((await ann.get('/admins')).me.id).toBe('lia');
  users.ann = users.bob;
  await ann.send('POST', '/api/auth/signin', {});
  expect((await ann.get('/admins')).me.id).toBe('bob');
});

test('a write is passed on with no entry only when the platform says 401 or 403, or names a member', async () => {
  const { ann, platform } = await startJournal();
  const faults = [[500, {}], [200, '<html>'], [404, '<html>'], []];
  const odd = [
    [400, {}],
    [404, {}],
    [200, {}],
    [200, { user: {} }],
    [200, { user: { role: 'collegeAdmin' } }],
  ];
  for (const answer of [...faults, ...odd]) {
    platform.me = () => answer;
    expect((await ann.decide('s1', 'approved')).status, JSON.stringify(answer)).toBe(503);
  }
  platform.me = () => [302, '', { location: '/login' }];
  expect((await ann.decide('s1', 'approved')).status).toBe(401);
  expect(platform.writes).toEqual([]);

  for (const answer of [
    [401, {}],
    [403, {}],
    [200, { user: { role: 'student' } }],
  ]) {
    platform.me = () => answer;
    expect(await ann.decide('s1', 'approved')).toMatchObject({ status: 200, entry: undefined });
  }
});

test('a polling tab costs the platform one call a minute', async () => {
  const { ann, platform } = await startJournal();
  for (let second = 0; second < 180; second += 10) {
    await ann.poll();
    skipAhead(10_000);
  }
  expect(platform.timesAsked).toBe(3);
});

test('after a 429 the platform is left alone for as long as it asked, and the caller is told', async () => {
  const { ann, platform } = await startJournal();
  const { me } = platform;
  platform.me = () => [429, {}, { 'retry-after': '120' }];
  skipAhead(0);
  expect(await ann.decide('s1', 'approved')).toMatchObject({ status: 429, retryAfter: '120' });
  platform.me = me;
  skipAhead(100_000);
  expect(await ann.send('GET', '/journal/history')).toMatchObject({ status: 429, retryAfter: '20' });
  expect([platform.timesAsked, platform.writes]).toEqual([1, []]);
  skipAhead(20_000);
  expect((await ann.decide('s1', 'approved')).status).toBe(200);
});
