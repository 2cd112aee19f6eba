// Installs the package as a user would, and runs what was installed. It needs the npm registry, git and a few minutes.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import fetchCookie from 'fetch-cookie';
import { runScript } from '../release-1.0/script.js';

const scratch = mkdtempSync(join(tmpdir(), 'campus-admin-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

// Without what `npm run` adds about this project, which would lead npm back into it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|config_(local_|global_)?prefix|command)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** Serves until the end of the test, when it must stop cleanly. */
async function serve(t, command, ...args) {
  const child = spawn(command, ['--port', '0', ...args], {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  t.after(() => (child.kill('SIGTERM'), ended));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  assert.match(String(line), /^Campus Admin is at /);
  return /http:\S+/.exec(line)[0];
}

/** Loads the console, approves a student, and gives the journal's answer about it. */
async function approveThrough(url) {
  const send = fetchCookie(fetch);
  const call = async (method, path, body) => {
    const headers = body ? { 'content-type': 'application/json' } : {};
    const response = await send(url + path, { method, headers, body: JSON.stringify(body) });
    assert.equal(response.status, 200, path);
    return response;
  };
  const page = await (await call('GET', '/dashboard/college-admin/students')).text();
  await call('GET', /\/assets\/[\w.-]+\.js/.exec(page)[0]);

  await call('POST', '/api/auth/signin?admin=true', {
    email: 'admin@north.example',
    password: 'campus-demo',
  });
  const { data } = await (await call('GET', '/api/collegeadmin/get-all-students?status=pending')).json();
  await call('PUT', `/api/collegeadmin/approve-alumni/${data[0]._id}`, { status: 'approved' });

  const { journal } = await (await call('GET', '/healthz')).json();
  const isRecorded = (await (await send(`${url}/journal/history`)).text()).includes(data[0]._id);
  return { journal, isRecorded };
}

async function checkCommand(t, command, name) {
  const demo = await serve(t, command, '--data', `${name}-demo`);
  const proxy = await serve(t, command, '--api', demo);
  const proxyWithJournal = await serve(t, command, '--api', demo, '--data', `${name}-journal`);
  assert.deepEqual(await approveThrough(demo), { journal: 'up', isRecorded: true });
  assert.deepEqual(await approveThrough(proxy), { journal: 'none', isRecorded: false });
  assert.deepEqual(await approveThrough(proxyWithJournal), { journal: 'up', isRecorded: true });
  return demo;
}

test('from a tarball, the command and the exports work', async (t) => {
  const project = newFolder('project');
  const tarball = run('.', 'npm', 'pack', '--pack-destination', project).split('\n').at(-1);
  writeFileSync(join(project, 'package.json'), '{}');
  writeFileSync(join(project, 'exports.mjs'), "export * from 'campus-admin';");
  run(project, 'npm', 'install', `./${tarball}`);

  const baseUrl = await checkCommand(t, join(project, 'node_modules/.bin/campus-admin'), 'tarball');
  const exported = await import(pathToFileURL(join(project, 'exports.mjs')));
  const { reread } = await runScript(exported, { baseUrl, fetch: fetchCookie(fetch) });
  assert.equal(reread.data.status, 'approved');
});

test('from a git URL, installed globally, the command works', async (t) => {
  // The files as they are now, committed or not.
  const repository = newFolder('repository');
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(
    repository,
    'git',
    '-c',
    'user.name=Check',
    '-c',
    'user.email=check@campus.example',
    'commit',
    '-m',
    'Check',
  );

  const prefix = newFolder('global');
  run(scratch, 'npm', 'install', '--global', '--prefix', prefix, `git+${pathToFileURL(repository)}`);
  await checkCommand(t, join(prefix, 'bin/campus-admin'), 'git');
});
