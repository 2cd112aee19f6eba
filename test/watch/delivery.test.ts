import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startLocalServer } from '../../server/demo/index.ts';
import { Connection } from '../../server/sqlite/Connection.ts';
import { onDisk, skipAhead, tempDir } from '../journal/harness.ts';
import {
  COLLEGE_ADMIN,
  json,
  OTHER_ADMIN,
  refusal,
  students,
  SUPER_ADMIN,
  times,
} from '../support/fakeApi.ts';
import {
  addPart,
  MINUTE,
  NORA,
  OMAR,
  READ_REPORTS,
  report,
  REPORTS,
  SECRETS,
  signIn,
  startWatching,
  WATCHER,
} from './watching.ts';

const HOME = 'https://admin.campus.example/dashboard/college-admin';
const LIA = { ...COLLEGE_ADMIN, _id: 'lia', email: 'lia@lake.example', university: { _id: 'lake' } };
const today = () => new Date().toISOString().slice(0, 10);

function skipToNext(hour) {
  const next = new Date();
  next.setHours(hour + (next.getHours() >= hour ? 24 : 0), 0, 0, 0);
  skipAhead(next - Date.now());
}

test('a burst of reports is one message to each admin and the webhook, with nobody’s words', async () => {
  const { api, reports, rounds, mail, hook, as, nora } = await startWatching({
    rows: { [REPORTS]: times(25, report) },
  });
  api.accounts.push(LIA);
  await Promise.all([OMAR, LIA.email, SUPER_ADMIN.email, WATCHER.email].map(as));
  await rounds(2);
  expect([mail.take(), hook.take()]).toEqual([[], []]);

  reports.push(...times(23, (n) => report(100 + n)));
  await rounds(3);
  expect(hook.received).toEqual([{ text: `North: 23 new reports\n${HOME}/${REPORTS}` }]);
  for (const { raw } of mail.received) {
    expect(raw).toContain(`${HOME}/${REPORTS}`);
    expect(raw).toContain('From: alerts@campus.example');
    expect(raw).not.toMatch(/Matter|Private|Whistle/i);
  }
  expect(mail.take()).toEqual([`${NORA} North: 23 new reports`, `${OMAR} North: 23 new reports`]);
  expect((await nora.status()).sent).toEqual([{ day: today(), kind: 'reports', mails: 2, posts: 1 }]);
});

test('an urgent report says so, and a campus’s name cannot add a header or a mention', async () => {
  addPart({
    hear: ({ rows, markUrgent }) =>
      rows.filter(({ title }) => title === 'Matter 2').forEach(({ id }) => markUrgent(id)),
  });
  const university = { emailDomain: 'north.example', universityName: 'North\r\nBcc: x <!channel>' };
  const { reports, rounds, hook, mail } = await startWatching({
    before: ({ api }) => (api.accounts.at(-1).university = university),
  });
  reports.push(report(1), report(2));
  await rounds();
  expect(hook.take()).toEqual([
    `Urgent: North Bcc: x  !channel: 2 new reports\n1 of them is urgent.\n${HOME}/${REPORTS}`,
  ]);
  expect(mail.received).toMatchObject([{ to: NORA, raw: expect.not.stringMatching(/^Bcc/m) }]);
});

test('each admin chooses for themselves, and is reminded only of what nobody took', async () => {
  const watching = await startWatching();
  const { reports, rounds, mail, as, start } = watching;
  await (await as(OMAR)).chooseAlerts({ atOnce: false, ifUntaken: true });
  await expect(watching.nora.chooseAlerts({ email: 'other@else.example' })).rejects.toMatchObject({
    status: 400,
  });
  expect((await watching.nora.status()).choices).toEqual({ atOnce: true, ifUntaken: false, digest: false });

  reports.push(report(1), report(2), report(3));
  await rounds();
  expect(mail.take()).toEqual([`${NORA} North: 3 new reports`]);
  const [first] = (await watching.nora.getList(REPORTS)).data;
  await watching.nora.update('report-cases', { id: first.id, data: { reports: 1, state: 'in progress' } });

  await start();
  skipAhead(14 * MINUTE);
  await rounds();
  expect(mail.take()).toEqual([]);
  skipAhead(MINUTE);
  await rounds(3);
  expect(mail.take()).toEqual([`${OMAR} North: 2 reports not taken after 15 minutes`]);
});

test('it says when nobody would be told', async () => {
  const watching = await startWatching();
  const { setUp, start } = watching;
  const tellsNobody = async () => (await watching.nora.status()).tellsNobody;
  await watching.nora.chooseAlerts({ atOnce: false, digest: true });
  expect(await tellsNobody()).toBe(false);

  const accounts = [{ email: WATCHER.email, password: 'any' }];
  await start({ ...setUp, accounts });
  expect(await tellsNobody()).toBe(true);
  await watching.nora.chooseAlerts({ atOnce: true });
  expect(await tellsNobody()).toBe(false);
  await start({ publicUrl: setUp.publicUrl, accounts });
  expect(await watching.nora.status()).toMatchObject({ tellsNobody: true, mail: 'none', state: 'on' });
  await start(null);
  expect(await watching.nora.status()).toMatchObject({ tellsNobody: true, state: 'off', lastReadAt: null });
});

test('the digest comes once each morning, and only when something waits', async () => {
  const { api, reports, rounds, mail, hook, nora, start } = await startWatching({
    rows: { [REPORTS]: times(2, report), students: students(13) },
  });
  api.rows.students[0].status = 'Approved';
  skipToNext(7);
  await nora.chooseAlerts({ digest: true });
  await rounds();
  expect(mail.take()).toEqual([]);

  skipToNext(8);
  await rounds(2);
  await start();
  expect(mail.received[0].raw).toMatch(
    /nobody has taken: 2\r\nOverdue reports without a case: 2\r\nStudents waiting for approval: 12\r\nhttps/,
  );
  expect([mail.take(), hook.take()]).toEqual([[`${NORA} North: what is waiting today`], []]);

  reports.length = api.rows.students.length = 0;
  await rounds(2);
  skipToNext(8);
  await rounds();
  expect(mail.take()).toEqual([]);
});

test('what a mail server or webhook that is down has missed comes as one message, also after a restart', async () => {
  const watching = await startWatching();
  const { reports, rounds, mail, hook, start, log } = watching;
  mail.isDown = true;
  for (const status of [503, 302]) {
    hook.status = status;
    reports.push(report(status));
    await rounds();
  }
  expect((await watching.nora.status()).undelivered).toBe(2);
  expect(log().match(/could not deliver/g)).toHaveLength(2);

  mail.isDown = false;
  hook.status = 200;
  await start();
  await rounds();
  expect([mail.take(), hook.take()]).toEqual([
    [`${NORA} North: 2 new reports`],
    [expect.stringContaining('2 new reports')],
  ]);
  expect((await watching.nora.status()).undelivered).toBe(0);
});

test('an address that is refused holds up nobody else’s', async () => {
  const { reports, rounds, mail, as } = await startWatching();
  await as(OMAR);
  mail.refuses.push(NORA);
  reports.push(report(1));
  await rounds();
  expect(mail.take()).toEqual([`${OMAR} North: 1 new report`]);
});

test('mail that waited is not sent to an admin who has gone since', async () => {
  const { reports, rounds, mail, as, nora } = await startWatching();
  await as(OMAR);
  mail.isDown = true;
  reports.push(report(1));
  await rounds();
  await nora.update('colleagues', { id: OTHER_ADMIN._id, data: {} });
  mail.isDown = false;
  await rounds();
  expect(mail.take()).toEqual([`${NORA} North: 1 new report`]);
  expect((await nora.status()).undelivered).toBe(0);
});

test('an urgent flag is told at once, and again if nobody takes it', async () => {
  const { api, rounds, mail, hook, nora } = await startWatching({ rows: { forums: [] } });
  await nora.chooseAlerts({ ifUntaken: true });
  await nora.create('watchlist', { data: { text: 'last goodbye', isUrgent: true } });
  api.rows.forums.push({ _id: 'f1', title: 'My last goodbye' });
  await rounds(5);
  expect(hook.take()).toEqual([`Urgent: North: 1 new flag\n${HOME}/flagged`]);
  skipAhead(15 * MINUTE);
  await rounds();
  expect(mail.take()).toEqual([
    `${NORA} Urgent: North: 1 new flag`,
    `${NORA} Urgent: North: 1 flag not taken after 15 minutes`,
  ]);
});

test('a test goes to its admin and the webhook alone, says how it went, and cannot flood', async () => {
  const { mail, hook, nora, as } = await startWatching();
  await as(OMAR);
  expect((await nora.sendTestAlert()).data).toEqual({ mail: 'sent', webhook: 'sent' });
  expect([mail.take(), hook.take().length]).toEqual([[`${NORA} North: a test of alerts`], 1]);

  mail.isDown = true;
  hook.status = 404;
  for (let test = 2; test <= 5; test++)
    expect((await nora.sendTestAlert()).data).toEqual({ mail: 'failed', webhook: 'failed' });
  await expect(nora.sendTestAlert()).rejects.toThrow('Try again in a minute');
});

test('after five failed rounds it is blind, and says so once', async () => {
  const watching = await startWatching();
  const { api, rounds, mail, hook, health, start, reports } = watching;
  await watching.nora.chooseAlerts({ atOnce: false });
  const mend = api.on(READ_REPORTS, refusal(500, 'Oops'));
  const well = { code: 200, status: 'ok', platform: 'up', journal: 'up' };
  await rounds(4);
  expect(await health()).toEqual(well);
  await rounds();
  expect(await health()).toEqual({ ...well, watch: 'blind' });

  await start();
  await rounds(6);
  expect(await watching.nora.status()).toMatchObject({ state: 'blind', blindness: 'failing' });
  expect([mail.take(), hook.take().length]).toEqual([[`${NORA} North: the watch is blind`], 1]);

  reports.push(report(1));
  mend();
  await rounds();
  expect([await health(), hook.take()]).toEqual([well, [expect.stringContaining('1 new report')]]);
});

test('an account that has never got in is blind for its own domain’s admins, and not for others', async () => {
  const watching = await startWatching();
  const { api, setUp, start, mail, hook, health, as } = watching;
  api.accounts.push(LIA);
  await start({ ...setUp, accounts: [{ ...setUp.accounts[0], email: 'mistyped@north.example' }] });
  expect(await watching.nora.status()).toMatchObject({ state: 'blind', blindness: 'refused' });
  expect((await (await as(LIA.email)).status()).state).toBe('off');
  expect([mail.take(), hook.take().length]).toEqual([[`${NORA} north.example: the watch is blind`], 1]);
  expect((await health()).watch).toBe('blind');
});

test('the watch’s routes are for a campus’s own approved college admins', async () => {
  const { api, server, reports, rounds, nora, as, mail, hook } = await startWatching();
  const others = [
    { ...COLLEGE_ADMIN, _id: 'student', email: 'student@north.example', role: 'student' },
    { ...COLLEGE_ADMIN, _id: 'waiting', email: 'waiting@north.example', status: 'pending' },
    SUPER_ADMIN,
  ];
  api.accounts.push(LIA, ...others);
  reports.push(report(1));
  await rounds();
  mail.take();
  hook.take();

  const headers = { 'content-type': 'application/json' };
  for (const { email } of [...others, {}]) {
    const session = await fetch(`${server.url}/api/auth/signin`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ email }),
    });
    const cookie = session.headers.get('set-cookie').split(';')[0];
    for (const [method, path] of [
      ['GET', ''],
      ['PUT', '/choices'],
      ['POST', '/test'],
    ]) {
      const init = { method, headers: { ...headers, cookie }, body: method === 'GET' ? undefined : '{}' };
      expect((await fetch(`${server.url}/journal/watch${path}`, init)).status, `${email} ${path}`).toBe(
        email ? 403 : 401,
      );
    }
  }

  const lia = await as(LIA.email);
  const { data } = await lia.chooseAlerts({ atOnce: false });
  expect(data).toMatchObject({
    state: 'off',
    sent: [],
    untakenReports: 0,
    lastReadAt: null,
    hasWebhook: false,
  });
  expect((await lia.sendTestAlert()).data).toEqual({ mail: 'none', webhook: 'none' });
  expect([mail.take(), hook.take(), (await nora.status()).choices.atOnce]).toEqual([[], [], true]);
});

test('no secret is stored, logged or shown, whatever fails', async () => {
  const watching = await startWatching();
  const { api, reports, rounds, hook, setUp, start, dataDir, log } = watching;
  hook.status = 500;
  await start({ ...setUp, smtp: setUp.smtp.replace(SECRETS.smtp, `${SECRETS.smtp}-wrong`) });
  reports.push(report(1));
  await rounds();
  api.on(READ_REPORTS, refusal(401, 'Over'));
  api.on(/signin/, ({ body }) => json({ message: `${body.password} is wrong` }, 401));
  await rounds();

  const shown = JSON.stringify([await watching.nora.status(), await watching.nora.sendTestAlert()]);
  expect(log()).toMatch(/SMTP 535[^]*refused its sign-in/);
  for (const place of [shown, log(), await onDisk(dataDir)]) expect(place).not.toContain('secret-of');
});

test('once its alerts are out, nothing stored tells the hour at which a report came', async () => {
  const storedAfterReportIn = async (hour) => {
    const { reports, rounds, dataDir, nora, mail, server } = await startWatching({
      rows: { [REPORTS]: times(3, report) },
    });
    await nora.chooseAlerts({ ifUntaken: true });
    skipAhead(Date.parse('2040-05-05T00:00Z') - Date.now());
    for (let now = 0; now < 6; now++) {
      if (now === hour) reports.push(report('at night'));
      await rounds();
      skipAhead(60 * MINUTE);
    }
    expect(mail.take()).toHaveLength(2);
    await server.close();
    const db = new Connection(join(dataDir, 'journal.db'));
    const tables = db
      .values(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'owner'`)
      .flat();
    const stored = tables.map((table) => [table, db.values(`SELECT * FROM ${table}`)]);
    db.close();
    // The journal's positions, and when it met Nora, differ from one start to the next.
    return stored.filter(([table]) => table !== 'admins');
  };
  const early = await storedAfterReportIn(1);
  expect(await storedAfterReportIn(4)).toEqual(early);
  expect(JSON.stringify(early)).not.toMatch(/at night|Private/);
});

test('the demo watches Main Campus alone, and keeps its mail', async () => {
  const dataDir = await tempDir();
  const server = await startLocalServer({ port: 0, dataDir, consoleDir: dataDir, watchEvery: 3600 });
  onTestFinished(server.close);
  await server.watch.idle();
  const [north, lake] = await Promise.all(
    ['admin@north.example', 'admin@lake.example'].map((email) => signIn(server.url, email, 'campus-demo')),
  );
  expect(await north.status()).toMatchObject({ state: 'on', mail: 'kept', kept: [], tellsNobody: false });

  const db = new Connection(join(dataDir, 'campus.db'));
  db.run(
    `UPDATE reports SET _id = 'new' || _id WHERE rowid IN (SELECT min(rowid) FROM reports GROUP BY universityId)`,
  );
  db.close();
  await server.watch.nextRound();
  const subject = 'Northfield University, Main Campus: 1 new report';
  const text = `${subject}\n${server.url}/dashboard/college-admin/${REPORTS}`;
  expect((await north.status()).kept).toEqual([
    { day: today(), to: 'admin@north.example', subject, text, times: 1 },
  ]);
  expect(await lake.status()).toMatchObject({ state: 'off', kept: [] });
});
