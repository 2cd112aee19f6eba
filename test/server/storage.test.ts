import { join } from 'node:path';
import { getTableColumns, getTableName, is, Table } from 'drizzle-orm';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/demo/db/open.ts';
import * as schema from '../../server/demo/db/schema.ts';
import { startLocalServer } from '../../server/demo/index.ts';
import { paintPictures } from '../../server/demo/seed/pictures.ts';
import { client, form, makeTempDir, NORTH, removeDir, signIn, startServer } from './harness.ts';

const STUDENTS = '/collegeadmin/get-all-students';
let dataDir;

beforeEach(async () => {
  dataDir = await makeTempDir();
  return () => removeDir(dataDir);
});

const start = (options = {}) => startLocalServer({ port: 0, dataDir, consoleDir: dataDir, ...options });

async function seededStudents(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return (await signIn(server.url, NORTH)).rows(STUDENTS);
}

test('data, uploads and sessions survive a restart', async () => {
  const [png] = paintPictures();
  const first = await start();
  const { cookie, send } = await signIn(first.url, NORTH);
  const { body } = await send(
    'PUT',
    '/user/update-profile',
    form(['bio', 'Kept'], ['profilePicture', new Blob([png])]),
  );
  await first.close();

  const second = await start();
  onTestFinished(second.close);
  expect([first.seeded, second.seeded]).toEqual([true, false]);
  expect(await client(second.url, cookie).get('/user/me')).toEqual({ user: body.user });
  const picture = await fetch(second.url + body.user.profilePicture, { headers: { cookie } });
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(png);
});

test('the seed makes the same people each time, a few of them from outside the domain', async () => {
  const [first, second] = [await seededStudents(), await seededStudents()];
  const emails = first.map(({ email }) => email);
  expect(second.map(({ email }) => email)).toEqual(emails);
  expect(emails.filter((email) => !email.endsWith('@north.example')).length).toBeGreaterThan(2);
});

test.each([0, 500])('it can seed exactly %i pending students', async (students) => {
  const rows = await seededStudents({ students });
  expect(rows.map(({ status }) => status)).toEqual(Array(students).fill('pending'));
});

test('the migrations make the columns that the schema declares', () => {
  const { $client } = openDatabase(join(dataDir, 'campus.db'));
  onTestFinished(() => $client.close());
  for (const table of Object.values(schema).filter((value) => is(value, Table))) {
    const rows = $client.all('select name from pragma_table_info(?)', [getTableName(table)]);
    expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(Object.keys(getTableColumns(table))));
  }
});

test('a database from a newer version is refused', async () => {
  const { $client } = openDatabase(join(dataDir, 'campus.db'));
  $client.exec('PRAGMA user_version = 999');
  $client.close();
  await expect(start()).rejects.toThrow('its database is from a newer version of Campus Admin');
});
