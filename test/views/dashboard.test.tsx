import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { json, refusal, students, SUPER_ADMIN, times } from '../support/fakeApi.ts';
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

test('the table of campuses asks only about the ten in view, and marks one with no approved admin', async () => {
  const universities = times(12, (n) => ({ _id: `u${n}`, universityName: `Uni ${n}`, campus: 'Main' }));
  const api = openAt(SUPER, { user: SUPER_ADMIN, rows: { universities } }, (api) => {
    api.on(/superadmin\/u\d/, ({ path }) => {
      const collegeAdminsByStatus = { approved: path.endsWith('u2') ? 0 : 1, pending: 2 };
      const stats = { collegeAdminsByStatus, totalStudents: 1200, alumniByStatus: { pending: 4 } };
      return json({ university: {}, stats: { ...stats, events: { pending: 5 } } });
    });
    api.on(/superadmin\/u3/, refusal(500));
  });
  const asked = () => api.calls.flatMap(({ path }) => /superadmin\/(u\d+)/.exec(path)?.[1] ?? []);
  const cellsOf = (name) =>
    [...screen.getByText(name).closest('tr').cells].map((cell) => cell.textContent.trim());

  await screen.findByText('No approved admin');
  expect(cellsOf('Uni 2')).toEqual(['Uni 2 Main No approved admin', '0', '2', '1,200', '4', '5']);
  await waitFor(() => expect(cellsOf('Uni 3')).toEqual(['Uni 3 Main', 'Could not load its counts. Retry']));
  expect(asked()).toEqual(times(10, (n) => `u${n}`));

  await click('Next page');
  await screen.findByText('Showing 11 to 12 of 12 campuses');
  await waitFor(() => expect(asked().slice(10)).toEqual(['u11', 'u12']));
});

test('a filter on a university that has been renamed gives way to the whole platform', async () => {
  openAt(`${SUPER}?university=Old`, { user: SUPER_ADMIN, stats: { totalUsers: 7, universities: ['New'] } });
  await screen.findByText('Counts for the whole platform');
  expect(address()).toBe(SUPER);
});
