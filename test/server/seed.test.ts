import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { HARASSER, SCAMMERS } from '../../server/demo/seed/incidents.ts';
import { NORTH, signIn, startServer } from './harness.ts';

const POST_LISTS = [
  '/forum/get-all-forums',
  '/ride/get-all-rides',
  '/marketplace/get-all-marketplace-items',
  '/lostfound/get-all-items',
  '/post/get-all-posts',
];
let server, north;

beforeAll(async () => {
  server = await startServer();
  north = await signIn(server.url, NORTH);
});
afterAll(() => server.stop());

async function postsOf(admin) {
  const lists = POST_LISTS.map(async (list) => (await admin.rows(list)).map((row) => ({ ...row, list })));
  return (await Promise.all(lists)).flat();
}

test('three accounts post one phone number ten times, in four lists and ten spellings', async () => {
  const scams = (await postsOf(north)).flatMap(({ list, createdBy, content, description, contact }) => {
    const [spelling] = /[(+\d][\d ()+-]+0042/.exec(content ?? description ?? contact) ?? [];
    return spelling?.replace(/\D/g, '').endsWith('9000000042')
      ? [{ list, spelling, email: createdBy.email }]
      : [];
  });
  const distinct = (key) => new Set(scams.map((scam) => scam[key]));
  expect([scams.length, distinct('list').size, distinct('spelling').size]).toEqual([10, 4, 10]);
  expect(distinct('email')).toEqual(new Set(SCAMMERS.map(({ email }) => email)));
});

test('the harasser has posts, and replies that are newer than their threads', async () => {
  const forums = await north.rows('/forum/get-all-forums');
  const isHis = ({ createdBy }) => createdBy.email === HARASSER.email;
  const areLater = forums.flatMap((forum) =>
    forum.replies.filter(isHis).map(({ createdAt }) => createdAt > forum.createdAt),
  );
  expect(forums.filter(isHis)).toHaveLength(2);
  expect(areLater).toEqual(Array(5).fill(true));
});

test('every post is dated, and a report by its day alone', async () => {
  for (const { createdAt } of await postsOf(north)) expect(Date.parse(createdAt)).toBeLessThan(Date.now());
  const times = (await north.rows('/collegeadmin/reports')).map(({ createdAt }) => createdAt.slice(10));
  expect(new Set(times)).toEqual(new Set(['T00:00:00.000Z']));
});

test('it can seed an exact number of posts, also with no approved student to write them', async () => {
  const large = await startServer({ posts: 503, students: 0 });
  onTestFinished(large.stop);
  expect(await postsOf(await signIn(large.url, NORTH))).toHaveLength(503);
});
