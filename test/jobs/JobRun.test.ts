import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JobRun } from '../../src/jobs/JobRun.ts';
import { json, noNetwork, refusal, students, times } from '../support/fakeApi.ts';
import { EVENTS, FORUMS, NUMBERS, setUp, STUDENTS, writerOn } from '../writes/setUp.ts';

const CALL_MS = 50;

// As on a page without Web Locks. Node 20 has no navigator at all.
vi.stubGlobal('navigator', {});
beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const events = (count) => times(count, (n) => ({ _id: `${n}`, title: `Row ${n}`, status: 'pending' }));

async function finish(run, running = run.start()) {
  let hasEnded = false;
  running.finally(() => (hasEnded = true));
  while (!hasEnded) await vi.advanceTimersByTimeAsync(CALL_MS);
  const { done, failures, notTried, skipped } = run.status;
  return { done, failed: failures.length, notTried, skipped };
}

/** A job over every row of `plan`'s lists, on a platform whose every call takes `callMs`. */
async function jobOn(rows, { plan = [[EVENTS, 'approved']], callMs = CALL_MS } = {}) {
  const { api, sent, writesOn } = setUp(rows);
  const writes = (await Promise.all(plan.map((step) => writesOn(...step)))).flat();
  const log = { sentAt: [], mostAtOnce: 0, stored: undefined };
  let atOnce = 0;
  async function fetch(url, init) {
    if (init.method !== 'GET') log.sentAt.push(Date.now());
    log.mostAtOnce = Math.max(log.mostAtOnce, ++atOnce);
    await new Promise((resolve) => setTimeout(resolve, callMs));
    atOnce--;
    return api.fetch(url, init);
  }
  const store = { save: (rest) => (log.stored = structured(rest)), erase: () => (log.stored = undefined) };
  const runOf = (job) => new JobRun(job, writerOn({ fetch }).writer, store);
  const run = runOf({ key: 'job', label: 'Job', items: writes.map((write) => ({ write })) });
  return { api, sent, log, run, runOf };
}
const structured = (job) => ({ ...job, items: job.items.map((item) => ({ ...item })) });
const idsOf = ({ items }) => items.map(({ write }) => write.row.id);

test('writes each item once, with never more than six calls at a time', async () => {
  const { run, log, sent } = await jobOn({ events: events(300) }, { callMs: 400 });
  expect(await finish(run)).toEqual({ done: 300, failed: 0, notTried: 0, skipped: 0 });
  expect([new Set(sent()).size, sent().length, log.stored]).toEqual([300, 300, undefined]);
  expect(log.mostAtOnce).toBe(6);
});

test('reads before its first write and every 10 s, and lists what it skips', async () => {
  const { api, run, sent } = await jobOn({ events: events(200) }, { callMs: 600 });
  api.rows.events[0].status = 'rejected';
  setTimeout(() => (api.rows.events[150].status = 'rejected'), 6000);
  expect(await finish(run)).toEqual({ done: 198, failed: 0, notTried: 0, skipped: 2 });
  expect(run.status.skips).toEqual(
    ['Row 1', 'Row 151'].map((name) => ({ name, message: 'Someone else rejected it meanwhile.' })),
  );
  expect(sent()).not.toContain('151');
});

test('a check that fails stops it, at the start or later, and it can be resumed', async () => {
  const { api, run, sent } = await jobOn({ events: events(200) }, { callMs: 400 });
  let mend = api.on(/^GET/, refusal(500, 'Down'));
  expect([await finish(run), sent()]).toMatchObject([{ notTried: 200 }, []]);
  expect(run.status.stopReason).toMatch(/could not be checked. Down/);
  mend();
  setTimeout(() => (mend = api.on(/^GET/, refusal(500, 'Down'))), 5000);
  expect(await finish(run)).toMatchObject({ done: 150, notTried: 50 });
  mend();
  expect([await finish(run), sent().length]).toMatchObject([{ done: 200, skipped: 0 }, 200]);
});

test('mixes lists and actions, and finishes each before the next', async () => {
  const rows = {
    forums: times(7, (n) => ({ _id: `f${n}`, title: 'Spam' })),
    events: events(2),
    students: students(1),
  };
  const plan = [
    [FORUMS, 'delete'],
    [EVENTS, 'rejected'],
    [STUDENTS, 'delete'],
  ];
  const { run, log } = await jobOn(rows, { plan });
  expect(await finish(run)).toMatchObject({ done: 10 });
  expect(rows).toMatchObject({ forums: [], events: times(2, () => ({ status: 'rejected' })), students: [] });
  expect(log.sentAt.map((at) => (at - log.sentAt[0]) / CALL_MS)).toEqual([0, 0, 0, 0, 0, 0, 1, 2, 2, 3]);
});

test('an import adds nothing that has been added since its preview', async () => {
  const { api, runOf } = await jobOn({ 'security-numbers': [{ _id: 'n', title: 'Gate' }] }, { plan: [] });
  const identity = ({ title }) => title;
  const items = ['Gate', 'Clinic'].map((title) => ({
    write: { action: 'create', declaration: NUMBERS, data: { title }, identity },
  }));
  expect(await finish(runOf({ key: 'import', items }))).toMatchObject({ done: 1, skipped: 1 });
  expect(api.rows['security-numbers'].map(identity)).toEqual(['Gate', 'Clinic']);
});

test('goes on after a refusal, names it, and retries only what failed', async () => {
  const { api, run, sent } = await jobOn({ events: events(10) });
  api.on(/^PUT.*\/3$/, refusal(409, 'Locked'), 1);
  expect(await finish(run)).toMatchObject({ done: 9, failed: 1 });
  expect(run.status.failures).toEqual([{ name: 'Row 3', message: 'Locked', isUnknown: false }]);
  expect(await finish(run, run.retryFailed())).toMatchObject({ done: 10, failed: 0 });
  expect(sent().slice(10)).toEqual(['3']);
});

test('five replies of 502, 503 or 504 in a row stop it, and fewer do not', async () => {
  const { api, run } = await jobOn({ events: events(100) });
  api.on(/^PUT.*\/[1-4]$/, refusal(502, 'Bad gateway'), 4);
  api.on(/^PUT.*\/([2-9]\d)$/, ({ path }) => json({ message: 'Down' }, 502 + (path.at(-1) % 3)));
  const { done, failed, notTried } = await finish(run);
  expect([done, failed + notTried, run.status.stopReason]).toEqual([
    15,
    85,
    expect.stringContaining('not answering'),
  ]);
  // The fifth, and those that were under way with it.
  expect(failed - 4).toBeGreaterThanOrEqual(5);
  expect(failed - 4).toBeLessThanOrEqual(10);
});

test('a 429 pauses every call for its Retry-After', async () => {
  const { api, run, log } = await jobOn({ events: events(12) });
  api.on(/^PUT/, refusal(429, 'Slow down', { 'Retry-After': '3' }), 1);
  expect(await finish(run)).toMatchObject({ done: 12, failed: 0 });
  expect(log.sentAt[6] - log.sentAt[0]).toBe(CALL_MS + 3000);
});

test('without Retry-After it backs off, checks again after a long pause, and in the end stops', async () => {
  const { api, run, log } = await jobOn({ events: events(1) });
  api.on(/^PUT/, refusal(429));
  expect(await finish(run)).toMatchObject({ done: 0, failed: 0, notTried: 1 });
  const waits = log.sentAt.slice(1).map((at, index) => Math.floor((at - log.sentAt[index]) / 1000));
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30, 30]);
  expect(api.calls.at(-2).method).toBe('GET');
});

test('an expired session stops it, and what is left stays stored', async () => {
  const { api, run, log } = await jobOn({ events: events(10) });
  api.on(/^PUT/, refusal(401), 1);
  expect(await finish(run)).toEqual({ done: 5, failed: 0, notTried: 5, skipped: 0 });
  expect(idsOf(log.stored)).toEqual(['1', '7', '8', '9', '10']);
});

test('Stop waits for the calls under way', async () => {
  const { run } = await jobOn({ events: events(20) });
  setTimeout(() => run.stop(), CALL_MS * 1.5);
  expect(await finish(run)).toMatchObject({ done: 6, notTried: 14 });
  expect(await finish(run)).toMatchObject({ done: 20, notTried: 0 });
});

test('after a lost connection, resuming repeats no write that went through and skips what others decided', async () => {
  const { api, run, sent } = await jobOn({ events: events(8) });
  api.on(/^PUT/, (_call, next) => (next(), noNetwork()), 1);
  const first = await finish(run);
  expect([first.failed, first.notTried > 1, run.status.stopReason]).toEqual([
    1,
    true,
    expect.stringContaining('lost'),
  ]);
  [api.rows.events[6].status, api.rows.events[7].status] = ['approved', 'rejected'];
  expect(await finish(run)).toEqual({ done: 6, failed: 0, notTried: 0, skipped: 2 });
  expect(sent()).toEqual(['1', '2', '3', '4', '5', '6']);
});

test.each([false, true])(
  'cut off with no warning, it later counts its own writes as done (only pending listed: %s)',
  async (onlyPending) => {
    const { api, run, runOf, log, sent } = await jobOn({ events: events(120) });
    const pending = () => json({ data: api.rows.events.filter(({ status }) => status === 'pending') });
    if (onlyPending) api.on(/^GET/, pending);
    void run.start();
    while (sent().length < 70) await vi.advanceTimersByTimeAsync(CALL_MS);
    vi.clearAllTimers();
    expect(await finish(runOf(log.stored))).toEqual({ done: 120, failed: 0, notTried: 0, skipped: 0 });
    expect(sent()).toHaveLength(120);
  },
);

test('a first success that changed nothing stops it', async () => {
  const { api, run, sent } = await jobOn({ students: students(10) }, { plan: [[STUDENTS, 'approved']] });
  api.on(/^PUT/, () => json({ message: 'Fine' }));
  api.on(/^PUT/, refusal(400), 1);
  expect(await finish(run)).toEqual({ done: 0, failed: 2, notTried: 8, skipped: 0 });
  expect([sent().length, run.status.stopReason]).toEqual([2, expect.stringContaining('did not change')]);
});

test('while it waits for its lock, it shows no old summary and can be stopped', async ({
  onTestFinished,
}) => {
  const request = (name, options, use) =>
    new Promise((resolve) => setTimeout(resolve, 1)).then(() => use({}));
  vi.stubGlobal('navigator', { locks: { request } });
  onTestFinished(() => vi.stubGlobal('navigator', {}));
  const { run, sent } = await jobOn({ events: events(3) });
  const starting = run.start();
  run.stop();
  expect([await finish(run, starting), sent()]).toMatchObject([{ notTried: 3 }, []]);

  const resuming = run.start();
  expect(run.status).toMatchObject({ phase: 'checking', stopReason: undefined });
  expect(await finish(run, resuming)).toMatchObject({ done: 3 });
});
