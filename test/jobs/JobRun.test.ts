import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../src/dataProvider/errors.ts';
import { JobRun } from '../../src/jobs/JobRun.ts';
import { times } from '../support/fakeApi.ts';

const CALL_MS = 50;

// As on a page without Web Locks. Node 20 has no navigator at all.
vi.stubGlobal('navigator', {});
beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** `faults` gives, by id, the errors of an item's first tries. */
function setUp(count, faults = {}, extra = {}) {
  const log = { sent: [], mostAtOnce: 0, stored: undefined };
  let atOnce = 0;
  const job = {
    key: String(Math.random()),
    items: times(count, (n) => ({ id: String(n), name: `Row ${n}` })),
    async write({ id }) {
      log.sent.push({ id, at: Date.now() });
      log.mostAtOnce = Math.max(log.mostAtOnce, ++atOnce);
      await new Promise((resolve) => setTimeout(resolve, CALL_MS));
      atOnce--;
      if (faults[id]?.length) throw faults[id].shift();
    },
    recheck:
      async () =>
      ({ name }) => ({ is: 'stillToDo', name }),
    store: { save: (left) => (log.stored = left.map(({ id }) => id)), erase: () => (log.stored = undefined) },
    ...extra,
  };
  const run = new JobRun(job, () => {});
  async function finish(running) {
    let hasEnded = false;
    running.finally(() => (hasEnded = true));
    while (!hasEnded) await vi.advanceTimersByTimeAsync(CALL_MS);
    const { done, failures, notTried, skipped } = run.account();
    return { done, failed: failures.length, notTried, skipped };
  }
  return { run, log, finish };
}
const refused = (status, details = {}) => new ApiError('refused', { status, ...details });

test('writes each item once, four at a time', async () => {
  const { run, log, finish } = setUp(30);
  expect(await finish(run.start())).toEqual({ done: 30, failed: 0, notTried: 0, skipped: 0 });
  expect([new Set(log.sent.map(({ id }) => id)).size, log.sent.length, log.mostAtOnce]).toEqual([30, 30, 4]);
  expect(log.stored).toBeUndefined();
});

test('goes on after a refusal, names it, and retries only what failed', async () => {
  const { run, log, finish } = setUp(10, { 3: [refused(409, { reason: 'Locked' })] });
  expect(await finish(run.start())).toMatchObject({ done: 9, failed: 1 });
  expect(run.account().failures).toMatchObject([{ name: 'Row 3', message: 'Locked' }]);
  expect(await finish(run.retryFailed())).toMatchObject({ done: 10, failed: 0 });
  expect(log.sent.slice(10).map(({ id }) => id)).toEqual(['3']);
});

test('a 429 pauses every call for its Retry-After', async () => {
  const { run, log, finish } = setUp(12, { 1: [refused(429, { retryAfterMs: 3000 })] });
  expect(await finish(run.start())).toMatchObject({ done: 12, failed: 0 });
  expect(log.sent[4].at - log.sent[0].at).toBe(CALL_MS + 3000);
});

test('without Retry-After it backs off, and in the end it stops', async () => {
  const { run, log, finish } = setUp(1, { 1: times(20, () => refused(429)) });
  expect(await finish(run.start())).toMatchObject({ done: 0, failed: 0, notTried: 1 });
  const waits = log.sent.slice(1).map(({ at }, index) => (at - log.sent[index].at - CALL_MS) / 1000);
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30, 30]);
});

test('an expired session stops it, and what is left stays stored', async () => {
  const { run, log, finish } = setUp(10, { 1: [refused(401)] });
  expect(await finish(run.start())).toEqual({ done: 3, failed: 0, notTried: 7, skipped: 0 });
  expect(log.stored).toEqual(['1', '5', '6', '7', '8', '9', '10']);
});

test('Stop waits for the calls under way', async () => {
  const { run, finish } = setUp(20);
  const running = run.start();
  await vi.waitFor(() => expect(run.account().phase).toBe('running'), { interval: 1 });
  run.stop();
  expect(await finish(running)).toMatchObject({ done: 4, notTried: 16 });
  expect(await finish(run.resume())).toMatchObject({ done: 20, notTried: 0 });
});

test('after a lost connection, resuming repeats no write that went through and skips what others decided', async () => {
  const findings = { 1: 'asWanted', 5: 'asWanted', 6: 'changedByOthers' };
  const recheck =
    async () =>
    ({ id, name }) => ({ is: findings[id] ?? 'stillToDo', name });
  const { run, log, finish } = setUp(
    8,
    { 1: [new ApiError('unreachable', { outcomeUnknown: true })] },
    { recheck },
  );
  expect(await finish(run.start())).toEqual({ done: 3, failed: 1, notTried: 4, skipped: 0 });
  expect(await finish(run.resume())).toEqual({ done: 6, failed: 0, notTried: 0, skipped: 2 });
  expect(log.sent.map(({ id }) => id)).toEqual(['1', '2', '3', '4', '7', '8']);
});

test('a first success that changed nothing stops it', async () => {
  const { run, log, finish } = setUp(10, { 1: [refused(400)] }, { verify: async () => false });
  expect(await finish(run.start())).toEqual({ done: 0, failed: 2, notTried: 8, skipped: 0 });
  expect([log.sent.length, run.account().stopReason]).toEqual([2, expect.stringContaining('did not change')]);
});

test('a recheck that fails writes nothing', async () => {
  const recheck = () => Promise.reject(refused(500, { reason: 'Down' }));
  const { run, log, finish } = setUp(3, {}, { recheck, earlier: { done: 5, skipped: 0 } });
  expect(await finish(run.start())).toMatchObject({ done: 5, notTried: 3 });
  expect([log.sent, run.account().stopReason]).toEqual([[], expect.stringContaining('Down')]);
});

test('while it waits for its lock, it shows no old summary and can be stopped', async ({
  onTestFinished,
}) => {
  const request = (name, options, use) =>
    new Promise((resolve) => setTimeout(resolve, 1)).then(() => use({}));
  vi.stubGlobal('navigator', { locks: { request } });
  onTestFinished(() => vi.stubGlobal('navigator', {}));
  const { run, log, finish } = setUp(3);
  const starting = run.start();
  run.stop();
  expect(await finish(starting)).toMatchObject({ notTried: 3 });
  expect(log.sent).toEqual([]);

  const resuming = run.resume();
  expect(run.account()).toMatchObject({ phase: 'checking', stopReason: undefined });
  expect(await finish(resuming)).toMatchObject({ done: 3 });
});
