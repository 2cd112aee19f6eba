import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { paintPictures } from '../../server/demo/seed/pictures.ts';
import { form, LAKE, NORTH, signIn, startServer, SUPER } from './harness.ts';

const MB = 1024 * 1024;
let server, north, superAdmin;

beforeAll(async () => {
  server = await startServer();
  [north, superAdmin] = await Promise.all([NORTH, SUPER].map((email) => signIn(server.url, email)));
});
afterAll(() => server.stop());

test.each([
  ['skill', { name: '  ' }, 400, 'Skill name is required'],
  ['skill', {}, 400, 'Skill name is required'],
  ['skill', { name: true }, 400, 'Skill name must be text'],
  ['skill', { name: 'x'.repeat(201) }, 400, 'Skill name must be at most 200 characters'],
  ['skill', [], 400, 'The request body must be a JSON object'],
  ['skill', { name: 'python' }, 409, 'Skill already exists'],
  ['university', { universityName: 'Fir' }, 400, 'Email domain is required; Campus is required'],
  [
    'university',
    { universityName: 'Fir', emailDomain: 'no dots', campus: 'Hill' },
    400,
    'Email domain must look like north.example',
  ],
  [
    'university',
    { universityName: 'Northfield University', emailDomain: 'n.example', campus: 'main campus' },
    409,
    'University already exists',
  ],
])('a new %s of %j is refused with its cause', async (kind, body, status, message) => {
  const reply = await superAdmin.send('POST', `/superadmin/create-${kind}`, body);
  expect(reply).toMatchObject({ status, body: { message } });
});

test.each([true, 'maybe', undefined])('a status of %s is refused', async (status) => {
  const [{ _id }] = await north.rows('/collegeadmin/get-all-students');
  expect(await north.send('PUT', `/collegeadmin/approve-alumni/${_id}`, { status })).toMatchObject({
    status: 400,
    body: { message: 'Status must be pending, approved or rejected' },
  });
});

test('a new security number is appended', async () => {
  const entry = { title: 'Gate', subTitle: 'Night guard', number: '100' };
  const { body } = await north.send('POST', '/collegeadmin/create-security-number', entry);
  expect(body.securityNumber).toMatchObject({ ...entry, createdBy: { email: NORTH } });
  expect((await north.rows('/collegeadmin/get-all-security-numbers')).at(-1)).toEqual(body.securityNumber);
});

test('renaming a university keeps its other fields', async () => {
  const [before] = await superAdmin.rows('/common/get-all-universities');
  const change = { universityName: 'Renamed' };
  const { body } = await superAdmin.send('PUT', `/superadmin/update-university/${before._id}`, change);
  expect(body.university).toEqual({ ...before, ...change });
});

test('deleting a university removes its people and their sessions', async () => {
  const lake = await signIn(server.url, LAKE);
  const { user } = await lake.get('/user/me');
  await superAdmin.send('DELETE', `/superadmin/delete-university/${user.university._id}`);
  expect((await lake.send('GET', '/user/me')).status).toBe(401);
  expect(await superAdmin.rows('/superadmin/all-college-admins', { search: LAKE })).toEqual([]);
});

test('a deleted student’s posts stay, without an author', async () => {
  const students = await north.rows('/collegeadmin/get-all-students');
  const forums = await north.rows('/forum/get-all-forums');
  const forum = forums.find(({ createdBy }) => students.some(({ _id }) => _id === createdBy._id));
  await north.send('DELETE', `/collegeAdmin/delete-user/${forum.createdBy._id}`);
  const [after] = await north.rows('/forum/get-all-forums', { title: forum.title });
  expect(after.createdBy).toBeNull();
});

test.each([
  ['POST', '/superadmin/create-skill', 'application/json'],
  ['PUT', '/user/update-profile', 'multipart/form-data; boundary=x'],
])('an oversized %s is refused before its body is sent', async (method, path, type) => {
  const headers = { cookie: superAdmin.cookie, 'content-type': type, 'content-length': 500 * MB };
  const call = request(`${server.url}/api${path}`, { method, headers });
  const response = await new Promise((resolve, reject) =>
    call.on('response', resolve).on('error', reject).flushHeaders(),
  );
  call.destroy();
  expect(response.statusCode).toBe(413);
});

describe('the profile', () => {
  const [png] = paintPictures();
  const save = (...entries) => north.send('PUT', '/user/update-profile', form(...entries));
  const picture = (...parts) => ['profilePicture', new File(parts, 'me.png', { type: 'image/png' })];
  const download = (url) => fetch(server.url + url, { headers: { cookie: north.cookie } });

  test('changes the fields that are sent, but never the email or role', async () => {
    const { user } = await north.get('/user/me');
    const { body } = await save(
      ['firstName', 'Pia'],
      ['bio', ''],
      ['email', 'x@y.example'],
      ['role', 'superAdmin'],
    );
    expect(body.user).toEqual({ ...user, firstName: 'Pia', bio: '' });
  });

  test('replaces the skills, and clears them on one empty entry', async () => {
    const skills = (await north.rows('/common/get-all-skills'))
      .slice(0, 2)
      .map(({ _id, name }) => ({ _id, name }));
    expect((await save(...skills.map(({ _id }) => ['skill[]', _id]))).body.user.skill).toEqual(skills);
    expect((await save(['skill[]', ''])).body.user.skill).toEqual([]);
  });

  test('takes a picture of exactly 5 MB, and removes the one before', async () => {
    const first = (await save(picture(png, Buffer.alloc(5 * MB - png.length)))).body.user.profilePicture;
    const second = (await save(picture(png))).body.user.profilePicture;
    const response = await download(second);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await response.arrayBuffer())).toEqual(png);
    expect((await download(first)).status).toBe(404);
  });

  test.each([
    ['a blank name', [['lastName', ' '], picture(png)], 400, 'Last Name is required'],
    ['an unknown skill', [['skill[]', 'gone'], picture(png)], 400, 'no longer exists'],
    ['an SVG named as a PNG', [picture('<svg xmlns="http://www.w3.org/2000/svg"/>')], 415, 'must be a PNG'],
    ['an empty file', [picture('')], 415, 'must be a PNG'],
    ['a picture just over 5 MB', [picture(png, Buffer.alloc(5 * MB))], 413, 'at most 5 MB'],
    ['a picture far over 5 MB', [picture(png, Buffer.alloc(20 * MB))], 413, 'at most 5 MB'],
  ])('refuses %s, and changes nothing', async (_, entries, status, cause) => {
    const state = () => Promise.all([north.get('/user/me'), readdir(join(server.dataDir, 'uploads'))]);
    const before = await state();
    const reply = await save(['department', 'Changed'], ...entries);
    expect(reply).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
    expect(await state()).toEqual(before);
  });
});
