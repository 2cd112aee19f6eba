import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { students, SUPER_ADMIN } from '../support/fakeApi.ts';
import { address, click, COLLEGE, openAt, SUPER } from './open.ts';

test('the campus dashboard opens with what is waiting, and its tiles lead to the rows that they count', async () => {
  const stats = { totalStudents: 3058, alumniStatus: { pending: 2 } };
  openAt(COLLEGE, { stats, rows: { students: students(3) } });
  const tasks = within(await screen.findByRole('region', { name: 'To do' }));
  expect(await tasks.findByRole('link', { name: /^3 waiting for review 3 students/ })).toHaveAttribute(
    'href',
    `${COLLEGE}/review`,
  );
  expect(await screen.findByRole('link', { name: 'Total Students 3,058' })).toHaveAttribute(
    'href',
    `${COLLEGE}/students`,
  );
  await click('Pending 2', 'link');
  expect(address()).toBe(`${COLLEGE}/alumni?status=pending`);
});

test('a filter on a university that has been renamed gives way to the whole platform', async () => {
  openAt(`${SUPER}?university=Old`, { user: SUPER_ADMIN, stats: { totalUsers: 7, universities: ['New'] } });
  await screen.findByText('Counts for the whole platform');
  expect(address()).toBe(SUPER);
});
