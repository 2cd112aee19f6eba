import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { arrivalsAmong, goneAmong, hidesChange } from '../../server/watch/compare.ts';
import { skipAhead } from '../journal/harness.ts';
import { gate, json, refusal, students, times } from '../support/fakeApi.ts';
import {
  addPart,
  listen,
  MINUTE,
  posts,
  READ_REPORTS,
  report,
  REPORTS,
  startWatching,
  WATCHER,
} from './watching.ts';

const LISTS = [
  'students',
  'alumni',
  'events',
  'forums',
  'rides',
  'marketplace',
  'lost&found',
  'alumni-posts',
];
const SIGN_IN = '/auth/signin';
const isOfReports = (call) => call.startsWith(REPORTS);
const countIn = (texts) => texts.reduce((sum, text) => sum + Number(/(\d+) new report/.exec(text)[1]), 0);

test('a quiet campus with long lists costs under 6 calls a round, and 10 more while all is read', async () => {
  const rows = Object.fromEntries(LISTS.map((name) => [name, posts(45, name)]));
  const { rounds, nora } = await startWatching({ rows: { ...rows, [REPORTS]: times(45, report) } });
  await rounds(9);
  expect((await nora.status()).isReadingAll).toBe(false);

  const quiet = await rounds(50);
  expect(quiet.flat().length / 50).toBeLessThanOrEqual(6);
  expect(quiet.flat().filter((call) => !/ [15]$/.test(call))).toEqual([]);
  for (const calls of quiet) expect(calls.slice(0, 2)).toEqual([`${REPORTS} 1`, `${REPORTS} 5`]);
  for (let from = 0; from <= 45; from++) {
    expect(quiet.slice(from, from + 5).flat()).toEqual(
      expect.arrayContaining(LISTS.map((name) => `${name} 1`)),
    );
  }

  // The 60th round after the first.
  const whole = await rounds(10);
  const further = whole.map((calls, round) => calls.length - quiet[round].length);
  expect(further).toEqual([10, 10, 10, 10, 5, 0, 0, 0, 0, 0]);
});

test('each new report is told in its round, wherever it is listed and whatever goes meanwhile', async () => {
  const { reports, rounds, hook } = await startWatching({ rows: { [REPORTS]: times(43, report) } });
  await rounds(3);
  expect(hook.take()).toEqual([]);

  const step = fc.record({
    order: fc.constantFrom('oldestFirst', 'newestFirst', 'other'),
    added: fc.integer({ min: 0, max: 25 }),
    isCopy: fc.boolean(),
    removed: fc.integer({ min: 0, max: 3 }),
    at: fc.nat(),
  });
  let serial = 100;
  for (const { order, added, isCopy, removed, at } of fc.sample(step, { seed: 7, numRuns: 40 })) {
    const fresh = times(added, () => (isCopy ? report('said twice') : report(serial++)));
    // As many out as in, and all out of sight of both ends, shows only in the whole read.
    if (order === 'other' && added === removed) continue;
    const old = reports.filter(({ title }) => !title.includes('twice'));
    for (const row of old.slice(at % old.length).slice(0, removed)) reports.splice(reports.indexOf(row), 1);
    reports.splice(
      { oldestFirst: reports.length, newestFirst: 0, other: at % reports.length }[order],
      0,
      ...fresh,
    );
    await rounds();
    const told = hook.take();
    expect([told.length, countIn(told)], JSON.stringify({ order, added, isCopy, removed })).toEqual([
      Math.sign(added),
      added,
    ]);
  }
});

test('a report that replaces another between the ends is found by the whole read', async () => {
  const { reports, rounds, hook } = await startWatching({ rows: { [REPORTS]: times(45, report) } });
  await rounds(5);
  reports[22] = report('swapped in');
  await rounds(60);
  expect(countIn(hook.take())).toBe(1);
});

test('new sign-ups and posts are heard within five rounds, at the far end of a long list', async () => {
  const heard = listen();
  const { api, rounds } = await startWatching({ rows: { students: students(301), forums: posts(301) } });
  await rounds(10);
  expect([heard.arrived('students'), new Set(heard.changed('forums')).size]).toEqual([[], 301]);

  api.rows.students.push(...students(333).slice(301));
  api.rows.forums.unshift(...posts(12, 'new'));
  await rounds(5);
  expect([heard.arrived('students').length, heard.arrived('forums').length]).toEqual([32, 12]);
});

test('the whole read brings edits, replies and what has gone', async () => {
  const heard = listen();
  const rows = { forums: posts(45), 'alumni-posts': posts(25, 'a') };
  const { api, rounds } = await startWatching({
    rows,
    // This platform's list leaves replies out.
    before: ({ api }) =>
      api.on(/get-all-posts/, async (_call, next) => {
        const page = await (await next()).json();
        return json({ ...page, data: page.data.map((post) => ({ ...post, replies: undefined })) });
      }),
  });
  await rounds(10);
  heard.clear();

  api.rows.forums[22].content = 'Edited';
  api.rows['alumni-posts'][12].replies.push({ name: 'Asha', replyText: 'Late reply' });
  await rounds(55);
  expect(heard.changed('forums')).toEqual(['p23']);
  const replied = heard.rows('alumni-posts').filter(({ replies }) => replies?.length);
  expect(replied).toMatchObject([{ id: 'a13', title: 'Post 13', replies: [{ replyText: 'Late reply' }] }]);

  api.rows.forums.splice(24, 1);
  await rounds(7);
  expect(heard.gone('forums')).toEqual(['p25']);
});

test('the whole read resumes after a restart', async () => {
  const heard = listen();
  const { rounds, start, takeCalls } = await startWatching({ rows: { forums: posts(400) } });
  await rounds();
  await start();
  const calls = [...takeCalls(), ...(await rounds(3)).flat()];
  expect(calls).not.toContain('forums 15');
  expect(calls).toContain('forums 21');
  expect([new Set(heard.changed('forums')).size, heard.arrived('forums')]).toEqual([400, []]);
});

test('a failed, empty or partial read proves nothing', async () => {
  const heard = listen();
  const { api, rounds, hook, nora } = await startWatching({
    rows: { [REPORTS]: times(25, report), forums: posts(45) },
  });
  await rounds(3);

  const answers = [refusal(500, 'Oops'), () => new Response('<html>'), () => json({ data: [], total: 0 })];
  for (const answer of answers) {
    api.on(READ_REPORTS, answer, 1);
    await rounds(2);
  }
  api.on(/get-all-forums\?page=3/, () => json({ data: [], total: 44 }));
  api.rows.forums.shift();
  api.on(/get-all-rides/, refusal(500, 'Oops'));
  const calls = await rounds(20);

  expect([hook.take(), heard.gone(REPORTS), heard.gone('forums')]).toEqual([[], [], []]);
  expect(await nora.status()).toMatchObject({ state: 'on', unreadLists: ['rides'], untakenReports: 25 });
  expect(calls.flat().filter((call) => call.startsWith('rides')).length).toBeLessThanOrEqual(5);
});

test('a total that never settles does not keep a round going', async () => {
  const { api, rounds, reports } = await startWatching({ rows: { [REPORTS]: times(35, report) } });
  api.on(READ_REPORTS, (_call, next) => (reports.push(report(reports.length + 1)), next()));
  for (const calls of await rounds(3)) expect(calls.filter(isOfReports).length).toBeLessThanOrEqual(8);
});

test('after a 429 it waits as told, and then reads only reports for 15 rounds', async () => {
  const { api, rounds, reports, hook, nora, log } = await startWatching();
  api.on(/get-all/, refusal(429, 'Slow down', { 'retry-after': '120' }), 1);
  expect((await rounds(3)).map((calls) => calls.length)).toEqual([2, 0, 0]);
  expect(log()).toMatch(/429.*30 calls in every 3600 s/);

  skipAhead(2 * MINUTE);
  reports.push(report(1));
  expect(await rounds(14)).toEqual(times(14, () => [`${REPORTS} 1`]));
  expect([countIn(hook.take()), (await nora.status()).readsOnlyReports]).toEqual([1, true]);
  const [fifteenth, next] = await rounds(2);
  expect([fifteenth.length, next.length]).toEqual([1, 1 + LISTS.length]);
});

test('under a tight limit, reports still come through, and every list gets its turn', async () => {
  let left = 6;
  const { rounds, reports, hook } = await startWatching({
    rows: { [REPORTS]: times(95, report) },
    before: ({ api }) => api.on(/^GET .*page=/, (_call, next) => (left-- > 0 ? next() : json({}, 429))),
  });
  const calls = [];
  for (let round = 0; round < 70; round++) {
    left = 6;
    // The first comes while the reports that were there are still being read.
    if (round % 30 === 0) reports.push(report(`late ${round}`));
    calls.push(...(await rounds()).flat());
    expect(countIn(hook.take()), `round ${round}`).toBe(round % 30 === 0 ? 1 : 0);
  }
  expect(calls).toEqual(expect.arrayContaining(LISTS.map((name) => `${name} 1`)));
});

test('a list that hangs does not hold up reports', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { api, reports, hook, server } = await startWatching();
  const { hold, open } = gate();
  api.on(/get-all-students/, hold);
  const slow = server.watch.roundNow();
  await vi.waitUntil(() => api.calls.at(-1).path.includes('students'));
  reports.push(report(1));
  vi.advanceTimersByTime(3600_000);
  await vi.waitUntil(() => hook.received.length === 1, { timeout: 20_000 });
  open();
  await slow;
  vi.useRealTimers();
  expect(countIn(hook.take())).toBe(1);
});

test('it signs in again when its session ends, and misses no round', async () => {
  const { api, rounds, reports, hook } = await startWatching();
  api.on(READ_REPORTS, refusal(401, 'Session over'), 1);
  reports.push(report(1));
  const [calls] = await rounds();
  expect(calls.slice(0, 4)).toEqual([`${REPORTS} 1`, SIGN_IN, '/user/me', `${REPORTS} 1`]);
  expect(countIn(hook.take())).toBe(1);
});

test('a refused password is tried again only after ever longer waits', async () => {
  let accept;
  const { rounds, nora } = await startWatching({
    before: ({ api }) =>
      (accept = api.on(/signin/, ({ body }, next) =>
        body.email === WATCHER.email ? json({}, 401) : next(),
      )),
  });
  const tries = [];
  for (const minutes of [0, 14, 2, 59, 2, 239]) {
    skipAhead(minutes * MINUTE);
    tries.push((await rounds(3)).flat().length);
  }
  expect(tries).toEqual([0, 0, 1, 0, 1, 0]);

  accept();
  skipAhead(2 * MINUTE);
  await rounds();
  expect((await nora.status()).state).toBe('on');
});

test('a part that fails loses no row, and its writes are in History under the watch account', async () => {
  let isBroken = true;
  addPart({
    hear({ resource, arrived }) {
      if (isBroken && resource === 'students' && arrived.size > 0) throw new Error('Broken part');
    },
  });
  const heard = listen();
  const { api, rounds, server, nora, log } = await startWatching({ rows: { students: [] } });
  api.rows.students.push(...students(1));
  await server.watch.roundNow();
  expect([heard.arrived('students'), log()]).toEqual([[], expect.stringContaining('Broken part')]);
  isBroken = false;
  await rounds();
  expect(heard.arrived('students')).toEqual(['s1']);

  await server.watch.dataOf('domain:north.example').approve('students', { id: 's1', status: 'approved' });
  const { data } = await nora.getList('history');
  expect(data).toMatchObject([{ action: 'approve', admin: { email: WATCHER.email } }]);
  expect(JSON.stringify(await nora.getList('colleagues'))).not.toContain(WATCHER.email);
});

test('what a read means', () => {
  const ends = { totalBefore: 30, total: 30, unseen: 0, areAsBefore: true };
  const changes = [
    {},
    { total: 32, unseen: 2 },
    { total: 32, unseen: 1 },
    { unseen: 1 },
    { areAsBefore: false },
  ];
  expect(changes.map((change) => hidesChange({ ...ends, ...change }))).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);

  expect(goneAmong(['a', 'b'], new Set(['b']), false)).toEqual(['b']);
  expect(goneAmong(['a', 'b'], new Set(), true)).toEqual(['a', 'b']);

  const rows = ['2030-01-01T09:00Z', '2030-01-01T10:30Z', '2031-01-01T00:00Z', null].map((createdAt) => ({
    createdAt,
  }));
  const now = Date.parse('2030-01-01T11:00Z');
  expect(arrivalsAmong(rows, '2030-01-01T10:00Z', now)).toEqual([rows[1]]);
  expect(arrivalsAmong(rows, null, now)).toEqual(rows);
});
