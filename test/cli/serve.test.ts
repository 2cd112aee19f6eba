import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { client, makeTempDir, NORTH, removeDir, signIn } from '../server/harness.ts';
import { runCommand, serveMock } from './command.ts';

vi.setConfig({ testTimeout: 60_000 });

const STUDENTS = '/collegeadmin/get-all-students';
let dataDir;

beforeEach(async () => {
  dataDir = await makeTempDir();
  return () => removeDir(dataDir);
});

test('it serves on loopback, prints the demo sign-ins, and ends cleanly on SIGTERM', async () => {
  const { child, ended, address } = runCommand(['--data', dataDir]);
  const url = await address();
  await signIn(url, NORTH);
  child.kill('SIGTERM');

  const { code, stdout, stderr } = await ended;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(stdout).toMatch(/campus-demo.*super@campus\.example.*admin@north\.example/s);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});

test('no acknowledged write is lost when it is killed in the middle of a bulk job', async () => {
  const args = ['--data', dataDir, '--students', '500'];
  const first = runCommand(args);
  const admin = await signIn(await first.address(), NORTH);
  const waiting = (await admin.rows(STUDENTS)).map(({ _id }) => _id);
  const acknowledged = [];

  async function approveUntilCutOff() {
    for (let id; (id = waiting.pop());) {
      const { status } = await admin.send('PUT', `/collegeadmin/approve-alumni/${id}`, {
        status: 'approved',
      });
      if (status === 200 && acknowledged.push(id) === 100) first.child.kill('SIGKILL');
    }
  }
  await Promise.allSettled(Array.from({ length: 4 }, approveUntilCutOff));
  await first.ended;

  const second = runCommand(args);
  const approved = await client(await second.address(), admin.cookie).rows(STUDENTS, { status: 'approved' });
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);
  expect(approved.length).toBeLessThan(500);
  expect(approved.map(({ _id }) => _id)).toEqual(expect.arrayContaining(acknowledged));

  second.child.kill('SIGINT');
  expect((await second.ended).stderr).toContain('--students was ignored');
});

test('with --api it passes calls on, and knows no demo account', async () => {
  const platform = await serveMock((request, response) =>
    response.end(JSON.stringify({ path: request.url })),
  );
  const { child, ended, address } = runCommand(['--api', `${platform}/api/`, '--host', '127.0.0.1']);
  expect(await client(await address()).get('/user/me', { a: 1 })).toEqual({ path: '/api/user/me?a=1' });
  child.kill('SIGTERM');
  expect((await ended).stdout).not.toContain('campus-demo');
});

test('a port in use gives one line', async () => {
  const { port } = new URL(await serveMock(() => {}));
  expect(await runCommand(['--data', dataDir], { PORT: port }).ended).toMatchObject({
    code: 1,
    stderr: `error: Port ${port} is already in use. Choose another with --port or PORT.\n`,
  });
});

test('of two servers started on one new folder, one serves and the other gives one line', async () => {
  const both = [1, 2].map(() => runCommand(['--data', join(dataDir, 'new')]));
  const addresses = both.map(({ address }) => address());
  const [url] = await Promise.all([Promise.any(addresses), Promise.allSettled(addresses)]);
  await signIn(url, NORTH);
  expect(await Promise.race(both.map(({ ended }) => ended))).toMatchObject({
    code: 1,
    stderr: `error: Cannot use the data folder ${join(dataDir, 'new')}: another Campus Admin is running on it\n`,
  });
});

test('a database that cannot be read gives one line', async () => {
  await writeFile(join(dataDir, 'campus.db'), 'This is not a database. '.repeat(100));
  const { code, stderr } = await runCommand(['--data', dataDir]).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: Cannot use the data folder .*not a database\n$/);
});

test.each([
  [['--host', '127.0.0.1'], '--host needs --api'],
  [['--port', '70000'], 'Expected a whole number from 0 to 65535'],
  [['--api', 'campus.example'], 'Expected an address such as'],
  [['--api', 'https://campus.example', '--students', '5'], 'cannot be used with'],
  [['--student-approval', '/approve/{id}'], '--student-approval needs --api'],
  [['--api', 'https://campus.example', '--student-approval', '/approve/:id'], 'Expected a path such as'],
  [['chekc'], 'too many arguments'],
])('%j is refused with its cause', async (args, cause) => {
  expect(await runCommand(args).ended).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test('--version prints the package’s version', async () => {
  expect((await runCommand(['--version']).ended).stdout).toBe(`${manifest.version}\n`);
});
