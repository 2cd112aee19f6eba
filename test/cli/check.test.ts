import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { checkPlatform } from '../../cli/check/platform.ts';
import { anyAdminRoutes, collegeAdminRoutes, superAdminRoutes } from '../../server/demo/api/routes.ts';
import { DEMO_PASSWORD } from '../../server/demo/index.ts';
import { NORTH, startServer, SUPER } from '../server/harness.ts';
import { COLLEGE_ADMIN, createFakeApi, json, students, SUPER_ADMIN } from '../support/fakeApi.ts';
import { serveThroughProxy } from '../support/servePlatform.ts';
import { runCommand, serveMock } from './command.ts';

vi.setConfig({ testTimeout: 60_000 });

const STUDENTS = '/collegeadmin/get-all-students';
const REPORTS = '/collegeadmin/reports';
let server;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function findings(url, email = NORTH, password = DEMO_PASSWORD, trial = {}) {
  const all = [];
  for await (const finding of checkPlatform(url, { email, password }, trial)) all.push(finding);
  return all;
}

/** The local API, but for one path, where a query key is dropped or the reply is changed. */
function platformWith({ path, drop, reply = (body) => body, status, cookieSuffix = '' }, requests = []) {
  return serveMock(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url, server.url);
    const isFaulty = url.pathname.startsWith(`/api${path}`);
    if (isFaulty && drop) url.searchParams.delete(drop);
    requests.push(`${method} ${url.pathname}`);

    const sent = await text(request);
    const real = await fetch(url, {
      method,
      headers: { cookie: headers.cookie ?? '', ...(sent && { 'content-type': 'application/json' }) },
      body: sent || undefined,
    });
    const body = isFaulty ? reply(await real.json()) : await real.json();
    response
      .writeHead((isFaulty && status) || real.status, {
        'set-cookie': real.headers.getSetCookie().map((cookie) => cookie + cookieSuffix),
      })
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  });
}

const eachRow = (change) => (body) => ({ ...body, data: body.data.map((row) => ({ ...row, ...change })) });

test.each([
  [NORTH, collegeAdminRoutes],
  [SUPER, superAdminRoutes],
])('for %s, every read of the local API works, and no write is sent', async (email, routes) => {
  const requests = [];
  const all = await findings(await platformWith({}, requests), email);

  const expected = [...anyAdminRoutes, ...routes].map(
    ([method, path]) => `${method === 'GET' ? 'works' : 'untested'} ${method} ${path.replace(':id', '{id}')}`,
  );
  expect(new Set(all.map(({ verdict, method, path }) => `${verdict} ${method} ${path}`))).toEqual(
    new Set(['works POST /auth/signin', ...expected, 'works POST /auth/logout']),
  );
  expect(requests.filter((request) => !request.startsWith('GET'))).toEqual([
    'POST /api/auth/signin',
    'POST /api/auth/logout',
  ]);
});

test.each([
  ['no list of rows', { path: STUDENTS, reply: ({ data }) => ({ students: data }) }],
  ['sends no totalItems or total', { path: STUDENTS, reply: ({ data }) => ({ data }) }],
  ['the total changes with limit', { path: STUDENTS, reply: ({ data }) => ({ data, total: data.length }) }],
  ['ignores page', { path: STUDENTS, drop: 'page' }],
  ['ignores search', { path: STUDENTS, drop: 'search' }],
  ['ignores the department filter', { path: STUDENTS, drop: 'department' }],
  ['ignores the maxPrice filter', { path: '/marketplace/get-all-marketplace-items', drop: 'maxPrice' }],
  ['missing ids', { path: STUDENTS, reply: eachRow({ _id: undefined }) }],
  ['names its author in createdBy', { path: REPORTS, reply: eachRow({ createdBy: 'a-user-id' }) }],
  ['could not be read', { path: STUDENTS, reply: () => '<html>' }],
  ['Down (HTTP 500)', { path: STUDENTS, status: 500, reply: () => ({ message: 'Down' }) }],
  [
    'would show as 0: totalAlumni',
    { path: '/collegeadmin/dashboard-stats', reply: (body) => ({ ...body, totalAlumni: undefined }) },
  ],
  [
    'ignores the university filter',
    { path: '/superadmin/dashboard-stats', drop: 'university', email: SUPER },
  ],
  ['the session was not kept', { path: '/user/me', cookieSuffix: '; Domain=elsewhere.example' }],
])('it reports "%s", and only for that call', async (detail, fault) => {
  const all = await findings(await platformWith(fault), fault.email);
  expect(all.filter(({ verdict }) => verdict === 'FAILS')).toMatchObject([
    { path: fault.path, detail: expect.stringContaining(detail) },
  ]);
});

test.each([
  ['reports without ids', { path: REPORTS, reply: eachRow({ _id: undefined }) }],
  ['a page size of its own', { path: STUDENTS, drop: 'limit' }],
  [
    'paging at the top level, as strings',
    { path: STUDENTS, reply: ({ data, pagination }) => ({ data, total: `${pagination.totalItems}` }) },
  ],
  [
    'a whole list without paging',
    { path: '/collegeadmin/get-all-security-numbers', drop: 'limit', reply: ({ data }) => ({ data }) },
  ],
])('it accepts %s', async (_, variant) => {
  const all = await findings(await platformWith(variant));
  expect(all.find(({ path }) => path === variant.path)).toMatchObject({ verdict: 'works' });
});

test('an empty list is untested, as is the call that needs one of its rows', async () => {
  const all = await findings(await platformWith({ path: '/post/', reply: () => ({ data: [], total: 0 }) }));
  expect(all.filter(({ path }) => path.startsWith('/post/')).map(({ verdict }) => verdict)).toEqual([
    'untested',
    'untested',
  ]);
});

test('a redirect is a failure that names where it leads, and is not followed', async () => {
  const moved = await serveMock((request, response) =>
    response.writeHead(308, { location: server.url + request.url }).end(),
  );
  expect(await findings(moved)).toMatchObject([
    { verdict: 'FAILS', detail: expect.stringContaining(`redirects to ${server.url}/api/auth/signin`) },
  ]);
});

test('a platform that hangs up is one failure, with its cause', async () => {
  expect(await findings(await serveMock((request) => request.socket.destroy()))).toMatchObject([
    { verdict: 'FAILS', detail: expect.stringMatching(/^could not reach the server: \w/) },
  ]);
});

test.each([
  [DEMO_PASSWORD, { code: 0, stdout: expect.stringContaining('Failing: 0.') }],
  ['wrong', { code: 1, stdout: expect.stringContaining('Invalid email or password') }],
  [undefined, { code: 1, stderr: expect.stringContaining('Set CAMPUS_ADMIN_PASSWORD') }],
])('the command’s exit code, with the password %s', async (password, expected) => {
  const { ended } = runCommand(['check', '--api', server.url, '--email', SUPER], {
    CAMPUS_ADMIN_PASSWORD: password,
  });
  expect(await ended).toMatchObject(expected);
});

async function findingsOn(api, trial = {}, { email } = COLLEGE_ADMIN) {
  const { url, close } = await serveThroughProxy(api);
  onTestFinished(close);
  return findings(url, email, 'any', trial);
}

test.each([
  [{}, 'domain:north.example, shared by its college admins'],
  [{ university: 'North University' }, 'admin:admin-1, shared with nobody'],
  [{ status: 'pending' }, 'none, as this account is not approved'],
  [{ role: 'superAdmin' }, 'super, shared by all super admins'],
])('it prints the journal’s scope for an admin with %j', async (change, scope) => {
  const api = createFakeApi();
  Object.assign(api.accounts[0], change);
  expect((await findingsOn(api))[1].detail).toContain(`journal scope: ${scope}`);
});

const OWN_CALL = '/collegeadmin/approve-student/{id}';
const TRIED = 's002@north.example';
const acceptOnly = (api) => api.on(/^PUT/, () => json({ message: 'Done' }));
const withOwnCall = (api) =>
  api.on(/^PUT .*approve-student/, ({ body }) => json(Object.assign(api.rows.students[1], body)));

test.each([
  ['works', `${TRIED} is approved`, { approve: 'S002@north.example' }, () => {}, ['approve-alumni/s2']],
  [
    'works',
    'is approved',
    { approve: TRIED, studentApproval: OWN_CALL },
    withOwnCall,
    ['approve-student/s2'],
  ],
  ['FAILS', 'HTTP 404', { approve: TRIED, studentApproval: OWN_CALL }, () => {}, ['approve-student/s2']],
  ['FAILS', `accepted, but ${TRIED} is pending`, { approve: TRIED }, acceptOnly, ['approve-alumni/s2']],
  ['FAILS', 'no student', { approve: '002@north.example' }, () => {}, []],
  ['FAILS', 'is rejected', { approve: TRIED }, (api) => (api.rows.students[1].status = 'Rejected'), []],
  ['FAILS', 'several', { approve: TRIED }, (api) => (api.rows.students[0].email = TRIED), []],
])('--approve %s: %s', async (verdict, detail, trial, prepare, writes) => {
  const api = createFakeApi({ rows: { students: students(3) } });
  prepare(api);
  expect(await findingsOn(api, trial)).toContainEqual(
    expect.objectContaining({ method: 'PUT', verdict, detail: expect.stringContaining(detail) }),
  );
  expect(api.writes().map(({ path }) => path)).toEqual(writes.map((path) => `/collegeadmin/${path}`));
});

test('--approve sends nothing as a super admin', async () => {
  const api = createFakeApi({ rows: { students: students(3) } });
  const all = await findingsOn(api, { approve: TRIED }, SUPER_ADMIN);
  expect([all.some(({ detail }) => detail.includes('only a college admin')), api.writes()]).toEqual([
    true,
    [],
  ]);
});
