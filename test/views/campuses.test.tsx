import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { json, refusal, SUPER_ADMIN, times } from '../support/fakeApi.ts';
import { click, fill, openAt, SUPER } from './open.ts';

const universities = times(60, (n) => ({ _id: `u${n}`, universityName: `Uni ${n + 10}`, campus: 'Main' }));
const admins = times(60, (n) => ({
  _id: `a${n}`,
  firstName: 'Admin',
  lastName: String(n),
  email: `a${n}@uni.example`,
  university: universities[n - 1],
  status: n === 57 ? 'Pending' : 'Approved',
}));

const open = (address, prepare?) =>
  openAt(
    address,
    { user: SUPER_ADMIN, rows: { universities, 'college-admins': admins }, cap: 100 },
    (api) => {
      api.on(/superadmin\/u\d/, ({ path }) => {
        const collegeAdminsByStatus = path.endsWith('u57') ? { pending: 1 } : { approved: 1 };
        const stats = { collegeAdminsByStatus, totalStudents: 1200, alumniByStatus: { pending: 4 } };
        const university = universities.find(({ _id }) => path.endsWith(`/${_id}`));
        return json({ university, stats: { ...stats, events: { pending: 5 } } });
      });
      prepare?.(api);
    },
  );

const table = () =>
  [...screen.getByRole('table', { name: 'Campuses' }).tBodies[0].rows].map((row) =>
    [...row.cells].map((cell) => cell.textContent.trim()),
  );

test('of 60 campuses the one with no admin comes first, and only those in view are asked about', async () => {
  const api = open(SUPER, (api) => api.on(/superadmin\/u1$/, refusal(500)));
  const asked = () => api.calls.flatMap(({ path }) => /superadmin\/(u\d+)/.exec(path)?.[1] ?? []);
  await screen.findByText('No approved admin');
  await waitFor(() =>
    expect(table().slice(0, 2)).toEqual([
      ['Uni 67 Main No approved admin', '0', '1', '1,200', '4', '5'],
      ['Uni 11 Main', '1', '0', 'Could not load its counts. Retry'],
    ]),
  );
  expect(asked()).toEqual(['u57', ...times(9, (n) => `u${n}`)]);
  expect(api.calls.filter(({ query }) => query.limit === '1000')).toHaveLength(2);
  expect(screen.queryByText('Watch')).toBeNull();

  await click('Next page');
  await screen.findByText('Showing 11 to 20 of 60 campuses');
  await fill('Search campuses', 'main 42');
  await screen.findByText('Showing 1 to 1 of 1 campuses');
  expect(table()[0][0]).toBe('Uni 42 Main');
  await fill('Search campuses', 'nowhere');
  await screen.findByText('No campuses found');
});

test('when the admins cannot be read the table says so, and calls no campus unstaffed for it', async () => {
  open(SUPER, (api) => api.on(/all-college-admins.*limit=1000/, refusal(400, 'Not today')));
  expect(await screen.findByRole('alert')).toHaveTextContent(/the admins.*Not today/);
  await screen.findByText('Showing 1 to 10 of 60 campuses');
  expect(screen.queryByText('No approved admin')).toBeNull();
});

test('a university’s page names its own admins', async () => {
  open(`${SUPER}/universities/u57`);
  const section = within(await screen.findByRole('region', { name: 'Its admins' }));
  const items = await section.findAllByRole('listitem');
  expect(items.map((item) => item.textContent)).toEqual(['Admin 57 a57@uni.example Pending']);
});
