import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { IMAGE_FORMATS } from '../../server/demo/imageFormats.ts';
import { paintPictures } from '../../server/demo/seed/pictures.ts';
import { Connection } from '../../server/sqlite/Connection.ts';
import { form, LAKE, NORTH, signIn, startServer, SUPER } from './harness.ts';
import SAMPLES from './pictures.json' with { type: 'json' };

const [png] = paintPictures();
let server, north;

beforeAll(async () => {
  server = await startServer();
  north = await signIn(server.url, NORTH);
});
afterAll(() => server.stop());

const upload = (admin, content) =>
  admin.send('PUT', '/user/update-profile', form(['profilePicture', new Blob([content])]));
const uploads = () => readdir(join(server.dataDir, 'uploads'));

test('the writes after one that met a lock are on disk', async () => {
  const students = await north.rows('/collegeadmin/get-all-students', { status: 'pending', limit: 16 });
  const approve = async ({ _id }) =>
    (await north.send('PUT', `/collegeadmin/approve-alumni/${_id}`, { status: 'approved' })).status;
  const other = new Connection(join(server.dataDir, 'campus.db'));
  onTestFinished(() => other.close());

  other.exec('BEGIN IMMEDIATE');
  expect(await approve(students[0])).toBe(503);
  other.exec('ROLLBACK');
  for (const student of students.slice(1)) expect(await approve(student)).toBe(200);

  const onDisk = students.map(({ _id }) => other.get('SELECT status FROM users WHERE _id = ?', [_id]).status);
  expect(onDisk).toEqual(['pending', ...Array(15).fill('approved')]);
});

test('of writes that arrive together, one that is refused takes no other with it', async () => {
  const root = await signIn(server.url, SUPER);
  const names = ['Fencing', 'fencing', 'Rowing'];
  const replies = await Promise.all(
    names.map((name) => root.send('POST', '/superadmin/create-skill', { name })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
  for (const search of names) expect(await root.rows('/common/get-all-skills', { search })).toHaveLength(1);
});

test.each([
  ['localhost:3000', 200],
  ['campus.localhost', 200],
  ['[::1]:3000', 200],
  ['elsewhere.example', 403],
  ['localhost.elsewhere.example', 403],
  ['127.0.0.1.elsewhere.example:3000', 403],
])('under the name %s it answers %i', async (host, status) => {
  for (const path of ['/api/user/me', '/healthz']) {
    const call = request(server.url + path, { headers: { host, cookie: north.cookie } });
    const [response] = await once(call.end(), 'response');
    expect(response.resume().statusCode).toBe(status);
  }
});

test('a picture is read only by those who may read its record', async () => {
  const others = await Promise.all(
    ['colleague@north.example', LAKE, SUPER].map((email) => signIn(server.url, email)),
  );
  const statuses = (url) =>
    Promise.all(
      [north, ...others].map(
        async ({ cookie }) => (await fetch(server.url + url, { headers: { cookie } })).status,
      ),
    );
  const [{ eventImage }] = await north.rows('/collegeadmin/get-all-pending-events');

  expect(await statuses((await upload(north, png)).body.user.profilePicture)).toEqual([200, 200, 404, 200]);
  expect(await statuses((await upload(others[2], png)).body.user.profilePicture)).toEqual([
    404, 404, 404, 200,
  ]);
  expect((await statuses(eventImage)).at(-1)).toBe(404);
});

test('uploads at once leave one picture, the profile’s', async () => {
  await upload(north, png);
  const before = await uploads();
  await Promise.all(Array.from({ length: 8 }, () => upload(north, png)));
  const { user } = await north.get('/user/me');
  const after = await uploads();
  expect(after).toHaveLength(before.length);
  expect(after.filter((name) => !before.includes(name))).toEqual([user.profilePicture.split('/').at(-1)]);
});

test.each(Object.entries(SAMPLES))(
  'a whole %s is taken, and one cut off anywhere is not',
  async (type, base64) => {
    const file = Buffer.from(base64, 'base64');
    const { body } = await upload(north, file);
    expect(body.user.profilePicture).toMatch(new RegExp(`\\.${type}$`));

    expect(await upload(north, file.subarray(0, -5))).toMatchObject({
      status: 415,
      body: { message: expect.stringContaining('cut off') },
    });
    expect(await north.get('/user/me')).toEqual({ user: body.user });
    const lengths = Array.from(file.keys()).slice(12);
    expect(lengths.filter((length) => IMAGE_FORMATS[type](file.subarray(0, length)))).toEqual([]);
  },
);
