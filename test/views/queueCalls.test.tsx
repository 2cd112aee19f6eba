// A platform may allow 100 calls in 15 minutes, for all admins together.
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { students } from '../support/fakeApi.ts';
import { COLLEGE, openAt } from './open.ts';

beforeEach(() => {
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'];
  vi.useFakeTimers({ toFake, shouldAdvanceTime: true });
});
afterEach(() => void vi.useRealTimers());

async function pass(seconds, step = 1) {
  for (let passed = 0; passed < seconds; passed += step)
    await act(() => vi.advanceTimersByTimeAsync(step * 1000));
}

async function openQueue(search = '') {
  const rows = students(300).map((row, n) => ({ ...row, createdAt: new Date(2026, 0, 1, n).toISOString() }));
  const api = openAt(`${COLLEGE}/review${search}`, { rows: { students: rows } });
  await screen.findByRole('article');
  await pass(3);
  api.calls.length = 0;
  return api;
}

test.each(['', '?kind=students&department=Law', '?order=newest'])(
  '100 decisions a second apart take at most 2.5 calls each, and each is checked (%s)',
  async (search) => {
    const api = await openQueue(search);
    let taken;
    for (let count = 0; count < 100; count++) {
      const name = document.querySelector('article h2').textContent;
      fireEvent.keyDown(document.body, { key: 'a' });
      await pass(1);
      if (count !== 50) continue;
      taken = api.rows.students.find(({ lastName }) => name.endsWith(lastName));
      taken.status = 'rejected';
    }
    await pass(12);
    expect([api.writes().length, taken.status]).toEqual([99, 'rejected']);
    expect(api.calls.length).toBeLessThanOrEqual(250);
  },
  60_000,
);

test('an idle queue takes at most 5 calls a minute and a hidden one 2, and a colleague’s decision leaves it when the admin is back', async () => {
  const api = await openQueue();
  await pass(600, 10);
  expect(api.calls.length).toBeLessThanOrEqual(50);

  api.rows.students[1].status = 'approved';
  await pass(32);
  fireEvent.pointerMove(document.body);
  await pass(1);
  expect(screen.getByText('299 left')).toBeVisible();
  expect(screen.queryByText('Student 002')).toBeNull();

  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  api.calls.length = 0;
  await pass(600, 10);
  expect(api.calls.length).toBeLessThanOrEqual(20);
});
