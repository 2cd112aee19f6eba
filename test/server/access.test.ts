import Fastify from 'fastify';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { localApi } from '../../server/demo/api/index.ts';
import { client, form, LAKE, NORTH, signIn, startServer, SUPER } from './harness.ts';

const UNIVERSITIES = '/common/get-all-universities';
const ADMINS = '/superadmin/all-college-admins';
const SKILLS = '/common/get-all-skills';
const STUDENTS = '/collegeadmin/get-all-students';
const ALUMNI = '/collegeadmin/get-all-pending-alumni';
const EVENTS = '/collegeadmin/get-all-pending-events';
const FORUMS = '/forum/get-all-forums';
const POSTS = '/post/get-all-posts';
const RIDES = '/ride/get-all-rides';
const MARKET = '/marketplace/get-all-marketplace-items';
const LOST = '/lostfound/get-all-items';
const REPORTS = '/collegeadmin/reports';
const NUMBERS = '/collegeadmin/get-all-security-numbers';
const CAMPUS_LISTS = [STUDENTS, ALUMNI, EVENTS, FORUMS, POSTS, RIDES, MARKET, LOST, REPORTS, NUMBERS];

const rejection = { status: 'rejected' };
const number = { title: 'Gate', subTitle: 'Night guard', number: '100' };
const university = { universityName: 'Fir University', emailDomain: 'fir.example', campus: 'Hill' };

/** `idFrom` is the list whose first row the call acts on. */
const RULES = [
  { role: 'any', route: 'GET /user/me' },
  { role: 'any', route: 'PUT /user/update-profile', body: form(['bio', 'Hello']) },
  { role: 'any', route: `GET ${SKILLS}` },

  { role: 'super', route: 'GET /superadmin/dashboard-stats' },
  { role: 'super', route: `GET ${UNIVERSITIES}` },
  { role: 'super', route: `GET ${ADMINS}` },
  { role: 'super', route: 'GET /superadmin/:id', idFrom: UNIVERSITIES },
  { role: 'super', route: 'POST /superadmin/create-university', body: university },
  {
    role: 'super',
    route: 'PUT /superadmin/update-university/:id',
    idFrom: UNIVERSITIES,
    body: { universityName: 'Ash' },
  },
  { role: 'super', route: 'DELETE /superadmin/delete-university/:id', idFrom: UNIVERSITIES },
  {
    role: 'super',
    route: 'PUT /superadmin/approve-college-admin/:id',
    idFrom: ADMINS,
    body: { status: 'approved' },
  },
  { role: 'super', route: 'POST /superadmin/create-skill', body: { name: 'Juggling' } },
  { role: 'super', route: 'PUT /superadmin/update-skill/:id', idFrom: SKILLS, body: { name: 'Archery' } },
  { role: 'super', route: 'DELETE /superadmin/delete-skill/:id', idFrom: SKILLS },

  ...CAMPUS_LISTS.map((list) => ({ role: 'college', route: `GET ${list}` })),
  { role: 'college', route: 'GET /collegeadmin/dashboard-stats' },
  { role: 'college', route: 'GET /post/:id/get-all-replies', idFrom: POSTS },
  { role: 'college', route: 'PUT /collegeadmin/approve-alumni/:id', idFrom: ALUMNI, body: rejection },
  { role: 'college', route: 'PUT /collegeadmin/approve-alumni/:id', idFrom: STUDENTS, body: rejection },
  { role: 'college', route: 'PUT /collegeadmin/approve-event/:id', idFrom: EVENTS, body: rejection },
  { role: 'college', route: 'POST /collegeadmin/create-security-number', body: number },
  { role: 'college', route: 'PUT /collegeadmin/update-security-number/:id', idFrom: NUMBERS, body: number },
  { role: 'college', route: 'DELETE /collegeadmin/delete-security-number/:id', idFrom: NUMBERS },
  { role: 'college', route: 'DELETE /collegeAdmin/delete-user/:id', idFrom: STUDENTS },
  { role: 'college', route: 'DELETE /collegeadmin/delete-forum/:id', idFrom: FORUMS },
  { role: 'college', route: 'DELETE /collegeadmin/delete-post/:id', idFrom: POSTS },
  { role: 'college', route: 'DELETE /collegeadmin/marketplace/:id', idFrom: MARKET },
  { role: 'college', route: 'DELETE /collegeadmin/delete-item/:id', idFrom: LOST },
  { role: 'college', route: 'DELETE /ride/delete-ride/:id', idFrom: RIDES },
];

let server, superAdmin, north, lake;

beforeAll(async () => {
  server = await startServer();
  [superAdmin, north, lake] = await Promise.all(
    [SUPER, NORTH, LAKE].map((email) => signIn(server.url, email)),
  );
});
afterAll(() => server.stop());

test('every route of the server has a rule here', async () => {
  const routes = [];
  const app = Fastify().addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((name) => `${name} ${url}`));
  });
  await app.register(localApi({ db: undefined, uploadsDir: server.dataDir }));
  await app.close();

  const testedApart = ['POST /auth/signin', 'POST /auth/logout', 'GET /uploads/:name'];
  expect(new Set(routes.filter((route) => !route.startsWith('HEAD')))).toEqual(
    new Set([...RULES.map(({ route }) => route), ...testedApart]),
  );
});

test.each(RULES)('$route is for $role admins, on their own campus', async ({ role, route, idFrom, body }) => {
  const [method, pattern] = route.split(' ');
  const [allowed, other] = role === 'college' ? [north, superAdmin] : [superAdmin, north];
  const readRows = async () => (idFrom ? allowed.rows(idFrom) : []);
  const before = await readRows();
  const statusFor = async (caller) =>
    (await caller.send(method, pattern.replace(':id', before[0]?._id), body)).status;

  expect(await statusFor(client(server.url))).toBe(401);
  expect(await statusFor(other)).toBe(role === 'any' ? 200 : 403);
  if (role === 'college' && idFrom) expect(await statusFor(lake)).toBe(404);
  expect(await readRows()).toEqual(before);

  expect(await statusFor(allowed)).toBe(200);
  if (idFrom && method !== 'GET') expect(await readRows()).not.toEqual(before);
});

test('uploads need a session', async () => {
  const [{ eventImage }] = await north.rows(EVENTS);
  expect((await fetch(server.url + eventImage)).status).toBe(401);
  expect((await fetch(server.url + eventImage, { headers: { cookie: north.cookie } })).status).toBe(200);
});

describe('campuses', () => {
  test.each(CAMPUS_LISTS)('share no row of %s', async (list) => {
    const northIds = (await north.rows(list)).map(({ _id }) => _id);
    const lakeIds = (await lake.rows(list)).map(({ _id }) => _id);
    expect(northIds).not.toEqual([]);
    expect(lakeIds).not.toEqual([]);
    expect(northIds.filter((id) => lakeIds.includes(id))).toEqual([]);
  });

  test('are shared by their admins', async () => {
    const colleague = await signIn(server.url, 'colleague@north.example');
    expect(await colleague.rows(STUDENTS)).toEqual(await north.rows(STUDENTS));
  });

  test('cannot be chosen in the body of a write', async () => {
    const { user } = await lake.get('/user/me');
    const body = { ...number, title: 'Planted', universityId: user.university._id };
    await north.send('POST', '/collegeadmin/create-security-number', body);
    expect(await north.rows(NUMBERS, { search: 'Planted' })).toHaveLength(1);
    expect(await lake.rows(NUMBERS, { search: 'Planted' })).toEqual([]);
  });
});

test('the calls for students do not reach admins, nor the other way round', async () => {
  const [colleague] = await superAdmin.rows(ADMINS, { search: 'colleague@north.example' });
  const [student] = await north.rows(STUDENTS);
  const replies = [
    await north.send('PUT', `/collegeadmin/approve-alumni/${colleague._id}`, rejection),
    await north.send('DELETE', `/collegeAdmin/delete-user/${colleague._id}`),
    await superAdmin.send('PUT', `/superadmin/approve-college-admin/${student._id}`, rejection),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
});
