import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../src/dataProvider/errors.ts';
import { Poll } from '../../src/features/journal/live/Poll.ts';
import { Refresher } from '../../src/features/journal/live/Refresher.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const news = (position, resources = []) => ({
  data: { position, changes: { resources, entries: [] }, deal: position },
});

function startPoll(answer = async ({ since }) => news(since + 1)) {
  const send = vi.fn(answer);
  const poll = new Poll(send, 5);
  poll.setAwake(true);
  return { poll, send, sent: (key) => send.mock.calls.map(([params]) => params[key]) };
}

test('a poll goes on from the last position, and rests while it is asleep', async () => {
  const { poll, sent } = startPoll();
  await pass(3000);
  poll.setAwake(false);
  await pass(60_000);
  expect(sent('since')).toEqual([5, 6, 7]);
  poll.setAwake(true);
  expect(sent('since')).toEqual([5, 6, 7, 8]);
});

test('a poll that fails slows down, and then misses nothing', async () => {
  const { poll, send, sent } = startPoll(() => Promise.reject(new Error('Offline')));
  const heard = vi.fn();
  poll.subscribe(heard);
  await pass(60_000);
  expect(sent('since')).toEqual(Array(7).fill(5));
  send.mockResolvedValueOnce(news(9, ['forums'])).mockResolvedValue(news(9));
  await pass(15_000);
  expect(heard.mock.calls).toEqual([[{ resources: ['forums'], entries: [] }]]);
});

test('a place in the queue is announced and given up at once, with one request at a time', async () => {
  const { poll, send, sent } = startPoll();
  const onDeal = vi.fn();
  const leave = poll.join({ wanted: () => ['students/s1'], take: () => 1, onDeal });
  expect(send).toHaveBeenCalledOnce();
  await pass(1);
  leave();
  await pass(1);
  expect(sent('queue')).toEqual([undefined, { wanted: ['students/s1'], take: 1 }, undefined]);
  expect(onDeal.mock.calls).toEqual([[7]]);
});

test('a tab left open on the queue lets go of its items within a minute, until its admin is back', async () => {
  const { poll, sent } = startPoll();
  const queue = { wanted: ['students/s1'], take: 1 };
  poll.join({ wanted: () => queue.wanted, take: () => 1, onDeal: vi.fn() });
  await pass(50_000);
  poll.noteActivity();
  await pass(50_000);
  expect(sent('queue').at(-1)).toEqual(queue);
  await pass(8000);
  expect(sent('queue').at(-1)).toBeUndefined();
  poll.noteActivity();
  expect(sent('queue').at(-1)).toEqual(queue);
});

test('a poll that is told to wait sends nothing until then, whoever asks', async () => {
  const { poll, send } = startPoll(() =>
    Promise.reject(new ApiError('refused', { status: 429, retryAfterMs: 90_000 })),
  );
  await pass(30_000);
  poll.ask();
  poll.setAwake(true);
  await pass(59_000);
  expect(send).toHaveBeenCalledOnce();
  await pass(1000);
  expect(send).toHaveBeenCalledTimes(2);
});

test('a list that keeps changing is read less and less often, and once more at the end', async () => {
  const readAt = [];
  const start = Date.now();
  const refresher = new Refresher(async () => readAt.push((Date.now() - start) / 1000), {
    longestRestMs: 15_000,
  });
  for (let beat = 0; beat < 40; beat++) {
    refresher.refresh('students');
    await pass(beat === 0 ? 500 : 1500);
  }
  await pass(60_000);
  expect(readAt).toEqual([0, 1, 3, 7, 15, 30, 45, 60]);
});

test('nothing is read for an admin who is away, and all of it once on their return', async () => {
  let isAway = true;
  const read = vi.fn(async () => {});
  const refresher = new Refresher(read, { isPaused: () => isAway });
  for (const resource of ['students', 'forums', 'students']) refresher.refresh(resource);
  await pass(600_000);
  expect(read).not.toHaveBeenCalled();
  isAway = false;
  refresher.resume();
  await pass(60_000);
  expect(read.mock.calls).toEqual([['students'], ['forums']]);
});

test('a long refresh is left to end, and is followed by one more', async () => {
  const read = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 5000)));
  const refresher = new Refresher(read);
  for (let beat = 0; beat < 3; beat++) {
    refresher.refresh('students');
    await pass(1500);
  }
  expect(read).toHaveBeenCalledOnce();
  await pass(60_000);
  expect(read).toHaveBeenCalledTimes(2);
});
