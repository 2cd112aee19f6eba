import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Decisions } from '../../src/features/review/Decisions.ts';
import { gate, json, refusal, times } from '../support/fakeApi.ts';
import { EVENTS, setUp } from './setUp.ts';

vi.mock('../../src/resources/index.ts', () => ({}));
vi.stubGlobal('navigator', {});
beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

async function approve(count, prepare?) {
  const { api, writer, writesOn, sent } = setUp({
    events: times(count, (n) => ({ _id: `e${n}`, title: `Fair ${n}` })),
  });
  const writes = await writesOn(EVENTS, 'approved');
  const told = [];
  const stored = {};
  const decisions = new Decisions({
    writer,
    store: {
      setItem: (key, value) => (stored[key] = value),
      removeItem: (key) => delete stored[key],
      listItems: () => stored,
    },
    isUnwatched: () => false,
    onSettled: ({ row }, { is }) => told.push(`${row.id} ${is}`),
  });
  api.calls.length = 0;
  prepare?.(api);
  for (const { row } of writes)
    decisions.hold({ item: { key: `events/${row.id}`, kind: EVENTS, row }, status: 'approved' });
  return { api, decisions, sent, told };
}

test('what a colleague decides before or during the hold is skipped, and the rest leaves at five seconds', async () => {
  const { api, sent, told } = await approve(3, (api) => (api.rows.events[0].status = 'rejected'));
  await wait(3000);
  api.rows.events[1].status = 'rejected';
  await wait(1999);
  expect([sent(), told]).toEqual([[], ['e1 changed', 'e2 changed']]);
  await wait(1);
  expect(sent()).toEqual(['e3']);
});

test('one read checks all that are held', async () => {
  const { api, sent } = await approve(20);
  await wait(5000);
  expect([api.calls.length - sent().length, sent().length]).toEqual([2, 20]);
});

test('a slow check is waited for, but not by a closing tab', async () => {
  const { decisions, sent } = await approve(2, (api) => api.on(/^GET/, gate().hold));
  await wait(6000);
  expect(sent()).toEqual([]);
  decisions.sendAll();
  expect(sent()).toEqual(['e1', 'e2']);
});

test('leaving the screen ends the hold, and still checks', async () => {
  const { decisions, sent } = await approve(2, (api) => (api.rows.events[0].status = 'rejected'));
  await decisions.settle();
  expect([sent(), Date.now()]).toEqual([['e2'], 0]);
});

test('a decision that cannot be checked, or whose row was edited, comes back unsent', async () => {
  const failing = await approve(1, (api) => api.on(/^GET/, refusal(500, 'Down')));
  const edited = await approve(1, (api) => (api.rows.events[0].title = 'Rave'));
  await wait(7000);
  expect([failing.sent(), edited.sent()]).toEqual([[], []]);
  expect(failing.decisions.returned.get('events/e1').message).toMatch(/could not be checked. Down/);
  expect(edited.decisions.returned.get('events/e1').item.row.title).toBe('Rave');
});

test('a decision that is held back by a colleague’s write of unknown outcome is looked into again', async () => {
  const conflict = { id: 7, action: 'reject', outcome: 'unknown', admin: { name: 'Omar' } };
  const { decisions } = await approve(1, (api) => api.on(/^PUT/, () => json({ conflict }, 409)));
  await wait(5000);
  expect(decisions.unconfirmed()).toMatchObject([
    { key: 'events/e1', refusal: expect.stringMatching(/^Omar/) },
  ]);
});
