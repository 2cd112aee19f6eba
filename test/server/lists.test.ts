import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NORTH, signIn, startServer, SUPER } from './harness.ts';

const STUDENTS = '/collegeadmin/get-all-students';
const MARKET = '/marketplace/get-all-marketplace-items';
const fullName = ({ firstName, lastName }) => `${firstName} ${lastName}`;
const valueOf = (row, key) =>
  key === 'fullName' ? fullName(row) : key === 'university' ? row.university.universityName : row[key];

const LISTS = [
  [SUPER, '/common/get-all-universities', ['universityName', 'emailDomain'], ['universityName', 'campus']],
  [SUPER, '/superadmin/all-college-admins', ['fullName', 'email'], ['university', 'campus', 'status']],
  [SUPER, '/common/get-all-skills', ['name'], []],
  [NORTH, STUDENTS, ['fullName', 'email'], ['status', 'department']],
  [
    NORTH,
    '/collegeadmin/get-all-pending-alumni',
    ['fullName', 'email', 'department'],
    ['status', 'department'],
  ],
  [
    NORTH,
    '/collegeadmin/get-all-pending-events',
    ['title', 'category', 'department'],
    ['status', 'category', 'department'],
  ],
  [NORTH, '/forum/get-all-forums', ['title', 'category'], ['title', 'category']],
  [
    NORTH,
    '/post/get-all-posts',
    ['title', 'postType', 'contentMethod'],
    ['title', 'postType', 'contentMethod'],
  ],
  [NORTH, '/ride/get-all-rides', ['rideType', 'destination'], ['rideType']],
  [NORTH, MARKET, ['title', 'category'], ['category', 'condition']],
  [NORTH, '/lostfound/get-all-items', ['itemName', 'category'], ['category', 'itemName', 'status']],
  [NORTH, '/collegeadmin/reports', ['title', 'reason'], ['title']],
  [NORTH, '/collegeadmin/get-all-security-numbers', ['title', 'number'], []],
].map(([email, path, searches, filters]) => ({ email, path, searches, filters }));

let server, north, superAdmin;

beforeAll(async () => {
  server = await startServer();
  [north, superAdmin] = await Promise.all([NORTH, SUPER].map((email) => signIn(server.url, email)));
});
afterAll(() => server.stop());

describe.each(LISTS)('$path', ({ email, path, searches, filters }) => {
  const rows = (query) => (email === SUPER ? superAdmin : north).rows(path, query);

  test.for(searches)('finds a row by its %s, in any case', async (key) => {
    const all = await rows();
    const found = await rows({ search: valueOf(all[1], key).toUpperCase() });
    expect(found).toContainEqual(all[1]);
    expect(found.length).toBeLessThan(all.length);
  });

  test.for(filters)('filters by %s', async (key) => {
    const all = await rows();
    const value = valueOf(all[1], key);
    expect(await rows({ [key]: value })).toEqual(all.filter((row) => valueOf(row, key) === value));
  });
});

test('pages hold every row once, newest first', async () => {
  const all = await north.rows(STUDENTS);
  const totalPages = Math.ceil(all.length / 100);
  const paged = [];
  for (let page = 1; page <= totalPages + 1; page++) {
    const { data, pagination } = await north.get(STUDENTS, { page, limit: 100 });
    expect(pagination).toEqual({ totalItems: all.length, currentPage: page, totalPages });
    paged.push(...data);
  }
  expect(paged).toEqual(all);
  const dates = all.map(({ createdAt }) => createdAt);
  expect(dates).toEqual(dates.toSorted().toReversed());
});

test.each(['%', '_', '\\', "' or 1=1 --", 'é*', 'é?', '[é'])(
  '%s is searched for literally',
  async (search) => {
    expect(await north.rows(STUDENTS, { search })).toEqual([]);
  },
);

test('a wildcard character finds the row that holds it', async () => {
  const { body } = await superAdmin.send('POST', '/superadmin/create-skill', { name: '100% [Café]_*' });
  for (const search of ['0% ', '[CAFÉ]_*']) {
    expect(await superAdmin.rows('/common/get-all-skills', { search })).toEqual([body.skill]);
  }
});

test('a maximum price of 0 finds what is free, and not what has no price', async () => {
  expect((await north.rows(MARKET)).map(({ price }) => price)).toContain(null);
  expect((await north.rows(MARKET, { maxPrice: 0 })).map(({ price }) => price)).toEqual([0]);
});

test('rides come under their own key, with real booleans', async () => {
  const { rides } = await north.get('/ride/get-all-rides');
  expect(new Set(rides.map(({ onlyFemale }) => onlyFemale))).toEqual(new Set([true, false]));
});

test('people and replies are embedded', async () => {
  const person = {
    _id: expect.any(String),
    firstName: expect.any(String),
    lastName: expect.any(String),
    email: expect.any(String),
  };
  const [event] = await north.rows('/collegeadmin/get-all-pending-events');
  const [forum] = await north.rows('/forum/get-all-forums');
  const [post] = await north.rows('/post/get-all-posts');
  const { replies } = await north.get(`/post/${post._id}/get-all-replies`);

  for (const embedded of [event.createdBy, event.participants[0], event.volunteers[0]]) {
    expect(embedded).toEqual(person);
  }
  for (const reply of [forum.replies[0], replies[0]]) {
    expect(reply).toMatchObject({
      replyText: expect.any(String),
      name: fullName(reply.createdBy),
      createdBy: person,
    });
  }
});

test('a report carries nothing about its author', async () => {
  const [report] = await north.rows('/collegeadmin/reports');
  expect(Object.keys(report)).toEqual(['_id', 'createdAt', 'title', 'reason', 'location']);
});

test('a large reply is compressed, and never cached', async () => {
  const { headers } = await north.send('GET', STUDENTS);
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(headers.get('cache-control')).toBe('no-store');
});

test.each([
  ['limit=1001', 'limit must be a whole number from 1 to 1000'],
  ['page=0', 'page must be a whole number from 1 to 1000000000'],
  ['page=two', 'page must be a whole number from 1 to 1000000000'],
  ['maxPrice=cheap', 'maxPrice must be a number'],
  ['search=a&search=b', 'search must be text'],
  ['search=%00', 'search must not contain a null character'],
])('?%s is refused with its cause', async (query, message) => {
  expect(await north.send('GET', `${MARKET}?${query}`)).toMatchObject({ status: 400, body: { message } });
});
