import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { students } from '../support/fakeApi.ts';
import { address, click, COLLEGE, openAt, reopen, user } from './open.ts';

const on = (day) => ({
  createdAt: new Date(2026, 0, day, 12).toISOString(),
  createdBy: { _id: 's1', firstName: 'Tom' },
});
const rows = () => ({
  forums: [
    { _id: 'f1', title: 'Quiet', category: 'General', content: 'Anyone?', replies: [], ...on(1) },
    { _id: 'f2', title: 'Busy', category: 'General', replies: [{ replyText: 'Me too', ...on(9) }], ...on(2) },
  ],
  marketplace: [{ _id: 'm1', title: 'Lamp', category: 'Home', price: 0, ...on(5) }],
});
const shown = (titles) =>
  waitFor(() =>
    expect([...document.querySelectorAll('.entry .title')].map((link) => link.textContent)).toEqual(titles),
  );

test('it shows a price, but no category and no count of replies', async () => {
  openAt(`${COLLEGE}/activity`, { rows: rows() });
  await shown(['Busy', 'Lamp', 'Busy', 'Quiet']);
  const stream = screen.getByRole('list', { name: 'Posts and replies' });
  expect(stream).toHaveTextContent('Price: ₹0');
  expect(stream).not.toHaveTextContent(/Category|General|Replies:/);
});

test('it is narrowed by list, kind and day, in the address', async () => {
  const api = openAt(`${COLLEGE}/activity`, { rows: rows() });
  await user.selectOptions(await screen.findByLabelText('List'), 'Forums');
  await user.selectOptions(screen.getByLabelText('Posts or replies'), 'Posts only');
  await shown(['Busy', 'Quiet']);
  expect(address()).toBe(`${COLLEGE}/activity?list=forums&kind=posts`);

  reopen(`${COLLEGE}/activity?from=2026-01-02&to=2026-01-05`, api);
  await shown(['Lamp', 'Busy']);
  await click('Clear Filters');
  await shown(['Busy', 'Lamp', 'Busy', 'Quiet']);
});

test('what a filter hid is still new on the next visit', async () => {
  const api = openAt(`${COLLEGE}/activity`, { rows: rows() });
  await shown(['Busy', 'Lamp', 'Busy', 'Quiet']);
  await waitFor(() => expect(Object.keys(localStorage).join()).toContain('seenUpTo'));
  api.rows.forums.push({ _id: 'f3', title: 'Later', replies: [], ...on(20) });
  api.rows.marketplace.push({ _id: 'm2', title: 'Desk', ...on(21) });
  reopen(`${COLLEGE}/activity?list=marketplace`, api);
  await shown(['Desk', 'Lamp']);
  await waitFor(() => expect(Object.keys(localStorage).join()).toContain('seenStretches'));
  reopen(`${COLLEGE}/activity`, api);
  await shown(['Later', 'Desk', 'Busy', 'Lamp', 'Busy', 'Quiet']);
  expect(screen.getByText('1 new since you last looked')).toBeVisible();
});

test.each([
  'activity?from=2026-02-01&to=2026-01-01',
  'search?q=lamp&from=2026-02-01&to=2026-01-01',
  'students?createdAt_gte=2026-02-01&createdAt_lte=2026-01-01',
])('a From date after To says so on %s', async (path) => {
  openAt(`${COLLEGE}/${path}`, { rows: { ...rows(), students: students(1, on(15)) } });
  expect(await screen.findByText('The From date is after the To date.')).toBeVisible();
});
