import { chmod } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { createMailer } from '../../server/watch/channels.ts';
import { readSetUp } from '../../server/watch/setUp.ts';
import { runCommand } from '../cli/command.ts';
import { gate, times } from '../support/fakeApi.ts';
import {
  NORA,
  OMAR,
  report,
  REPORTS,
  SECRETS,
  signIn,
  startSurroundings,
  WATCHER,
  writeSetUp,
} from './watching.ts';

const ACCOUNT = { email: 'Watch@North.example', password: 'hunter2' };
const GOOD = { publicUrl: 'https://admin.campus.example/', accounts: [ACCOUNT] };
const until = (isSo) => vi.waitUntil(isSo, { timeout: 25_000, interval: 10 });

test('a file as an editor on Windows saves it is read', async () => {
  const file = await writeSetUp(`\uFEFF${JSON.stringify(GOOD, null, 2).replaceAll('\n', '\r\n')}`, 0o640);
  expect(await readSetUp(file)).toEqual({
    publicUrl: 'https://admin.campus.example',
    accounts: [{ ...ACCOUNT, email: 'watch@north.example' }],
  });
});

test.each([
  ['{"accounts":[{"password":hunter2}]}', 'it is not JSON'],
  ['[]', 'it must have "publicUrl" and "accounts"'],
  [{ ...GOOD, smpt: 'smtp://me:hunter2@mail.example' }, 'may have only "smtp" and "from"'],
  [{ ...GOOD, publicUrl: 'admin.campus.example' }, 'publicUrl must be'],
  [{ ...GOOD, smtp: 'me:hunter2@mail.example' }, 'smtp must be'],
  [{ ...GOOD, accounts: [] }, 'at least one account'],
  [{ ...GOOD, accounts: [ACCOUNT, { ...ACCOUNT, email: 'watch@north.example' }] }, 'same email twice'],
  [{ ...GOOD, accounts: [{ email: 'hunter2' }] }, 'accounts[0].password must be'],
  [{ ...GOOD, accounts: [{ ...ACCOUNT, webhook: 'hooks.example/hunter2' }] }, 'accounts[0].webhook must be'],
])('a bad file is refused in one line that quotes none of it: %j', async (content, cause) => {
  const { message } = await readSetUp(await writeSetUp(content)).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).not.toMatch(/hunter2|\n/);
});

test('the command refuses a file that everyone can read, and a watch without a journal', async () => {
  const { platform, dataDir } = await startSurroundings();
  const file = await writeSetUp(GOOD);
  await chmod(file, 0o644);
  const args = ['--api', platform.url, '--watch', file];
  const [open, bare] = await Promise.all([
    runCommand([...args, '--data', dataDir]).ended,
    runCommand(args).ended,
  ]);
  expect(open).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: .*chmod 600.*\n$/) });
  expect(bare).toMatchObject({ code: 1, stderr: expect.stringContaining('--watch needs --data') });
});

test('check tries the mail server, each account and each webhook', async () => {
  const { platform, setUp, mail, hook } = await startSurroundings();
  const others = ['nobody@north.example', 'root@campus.example', OMAR].map((email) => ({
    email,
    password: 'secret-of-another',
  }));
  const file = await writeSetUp({ ...setUp, accounts: [...setUp.accounts, ...others] });
  const { code, stdout, stderr } = await runCommand(['check', '--api', platform.url, '--watch', file]).ended;
  expect(stdout.replace(/ +/g, ' ').split('\n')).toEqual([
    'works mail server connected, and sent nothing',
    'works watch@north.example reads the reports of North',
    'works webhook of watch@north.example took a test message',
    'FAILS nobody@north.example the platform refused its sign-in (HTTP 401)',
    'FAILS root@campus.example it is not an approved college admin',
    `FAILS ${OMAR} watch@north.example already watches its campus`,
    '',
    'Working: 3. Failing: 3. Untested: 0.',
    '',
  ]);
  expect([code, stderr, mail.take(), hook.take().length]).toEqual([1, '', [], 1]);
});

test('a mail server that refuses the password is named as the cause, without the password', async () => {
  const { mail } = await startSurroundings();
  const mailer = createMailer(mail.url.replace(SECRETS.smtp, 'hunter2'));
  const { message } = await mailer.verify().catch((error) => error);
  expect(message).toBe('EAUTH, it refused the user name or password, SMTP 535');
});

test('no alert is lost to kill -9, amid a read or amid a delivery', { timeout: 90_000 }, async () => {
  const { api, platform, dataDir, setUp, reports, mail } = await startSurroundings({
    rows: { [REPORTS]: times(35, report) },
  });
  const args = [
    '--api',
    platform.url,
    '--data',
    dataDir,
    '--watch',
    await writeSetUp(setUp),
    '--watch-every',
    '0.2',
  ];
  const kill = ({ child, ended }) => (child.kill('SIGKILL'), ended);
  const toldOf = () =>
    mail.received.reduce((sum, { subject }) => sum + Number(/(\d+) new/.exec(subject)[1]), 0);

  let command = runCommand(args);
  await signIn(await command.address(), NORA);
  await until(() => api.calls.some(({ path, as }) => as === WATCHER._id && path.includes('forums')));

  // One at the end, which is on disk when the page with the other is asked for.
  let isHeld = false;
  const release = api.on(/reports\?page=2/, () => ((isHeld = true), new Promise(() => {})));
  reports.push(report('last'));
  reports.splice(15, 0, report('between'));
  mail.isDown = true;
  await until(() => isHeld);
  await kill(command);
  release();

  const taking = gate();
  mail.isDown = false;
  mail.onData = () => (taking.open(), new Promise(() => {}));
  command = runCommand(args);
  await taking.hold(null, () => kill(command));

  mail.onData = async () => {};
  command = runCommand(args);
  const nora = await signIn(await command.address(), NORA);
  await until(async () => (await nora.status()).sent.some(({ mails }) => mails > 0));
  expect([mail.received.length, toldOf()]).toEqual([1, 2]);
  const { stdout, stderr } = await kill(command);
  expect(stdout + stderr).not.toContain('secret-of');
});
