import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import {
  COLLEGE_ADMIN,
  gate,
  noNetwork,
  OTHER_ADMIN,
  refusal,
  students,
  SUPER_ADMIN,
} from '../support/fakeApi.ts';
import { address, click, COLLEGE, dialog, fill, openAt, reopen, signIn, SUPER, user } from './open.ts';

const heading = (name) => screen.findByRole('heading', { name, level: 1 });

test('the sign-in form says what is wrong, and then leads to the dashboard', async () => {
  const api = openAt('/', { user: null });
  await click('Sign in');
  expect(address()).toBe('/');
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Email is required');
  expect(screen.getByLabelText('Password')).toHaveAccessibleDescription('Password is required');
  await signIn({ email: 'nora' });
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Invalid email address');
  await signIn({ email: 'who@north.example' });
  expect(await screen.findByRole('alert')).toHaveTextContent('Wrong password');

  await signIn(COLLEGE_ADMIN);
  await heading('Dashboard');
  await screen.findByText('Welcome back');
  expect([address(), document.title]).toEqual([COLLEGE, 'Dashboard · Campus Admin']);
  expect(api.calls.filter(({ path }) => path === '/user/me')).toHaveLength(1);
});

test.each([
  [COLLEGE_ADMIN, '/', COLLEGE],
  [COLLEGE_ADMIN, `${SUPER}/skills`, COLLEGE],
  [SUPER_ADMIN, `${COLLEGE}/students`, SUPER],
])('a role is led home from where it may not be (%#)', async (admin, start, home) => {
  openAt(start, { user: admin });
  await heading('Dashboard');
  expect(address()).toBe(home);
});

test.each([
  [null, '/nowhere'],
  [COLLEGE_ADMIN, '/nowhere'],
  [COLLEGE_ADMIN, `${COLLEGE}/students/1/2`],
  [SUPER_ADMIN, `${SUPER}/universities/missing`],
])('an unknown address shows the 404 page (%#)', async (admin, start) => {
  openAt(start, { user: admin });
  await screen.findByText("Sorry we couldn't find this page.");
  expect(screen.getByRole('link', { name: 'Back to Homepage' })).toHaveAttribute('href', '/');
});

test('a student, or a server out of reach, gets the sign-in screen with a reason', async () => {
  const api = openAt(COLLEGE, { user: { ...COLLEGE_ADMIN, role: 'student' } });
  expect(await screen.findByRole('alert')).toHaveTextContent('administrators only');
  api.on(/me/, noNetwork);
  reopen(COLLEGE, api);
  expect(await screen.findByRole('alert')).toHaveTextContent('Check your connection');
  expect(api.calls).toHaveLength(2);
});

test.each([
  ['a refused call', (api) => api.on(/./, refusal(401, 'Your account was rejected.'))],
  ['their account', (api) => (api.user = { ...COLLEGE_ADMIN, status: 'Rejected' })],
])('an admin who learns from %s that they were rejected is told so', async (_how, reject) => {
  const api = openAt(`${COLLEGE}/rides`);
  await screen.findByText('No ride found');
  reject(api);
  reopen(address(), api);
  expect(await screen.findByRole('alert')).toHaveTextContent(/^Your account was rejected.$/);
});

async function expireOnStudents() {
  const api = openAt(`${COLLEGE}/students?department=Law`, { rows: { students: students(4) } });
  await screen.findByText('Student 002');
  api.user = null;
  await user.selectOptions(screen.getByLabelText('Change status: Student 002'), 'Approve');
  await heading('Sign in');
  return api;
}

test('an expired session leads to sign-in, and back to the same screen and filters, also after a reload', async () => {
  const api = await expireOnStudents();
  expect(address()).toBe('/');
  expect(document.body).not.toHaveTextContent(/Student 002|Status updated/);
  reopen('/', api);
  await signIn(COLLEGE_ADMIN);
  await screen.findByText('Student 002');
  expect(address()).toBe(`${COLLEGE}/students?department=Law`);
});

test.each([
  [COLLEGE_ADMIN, `${COLLEGE}/students?department=Law`],
  [OTHER_ADMIN, COLLEGE],
])('an expiry that a reload finds keeps the place for that admin alone (%#)', async (admin, expected) => {
  const api = openAt(`${COLLEGE}/students?department=Law`);
  await heading('Students');
  api.user = null;
  reopen(address(), api);
  await signIn(admin);
  await screen.findByRole('navigation', { name: 'Main' });
  expect(address()).toBe(expected);
});

test('the next admin gets neither the place nor the rows of the last', async () => {
  const api = await expireOnStudents();
  api.on(/get-all-students/, gate().hold);
  await signIn(OTHER_ADMIN);
  await heading('Dashboard');
  await click('Students', 'link');
  await screen.findByText('Loading...');
  expect(address()).toBe(`${COLLEGE}/students`);
  expect(screen.queryByText('Student 002')).toBeNull();
  expect(within(screen.getByRole('navigation', { name: 'Main' })).queryByText('4')).toBeNull();
});

test.each([
  [COLLEGE_ADMIN, true],
  [OTHER_ADMIN, false],
])('what was typed when the session expired is kept for that admin alone (%#)', async (admin, isKept) => {
  const api = openAt(`${COLLEGE}/security-numbers`);
  await click('Add Number');
  for (const label of ['Title', 'Sub Title', 'Phone Number']) await fill(label, `My ${label}`);
  api.user = null;
  await click('Add');
  await signIn(admin);
  if (!isKept) {
    await click('Security Numbers', 'link');
    await click('Add Number');
  }
  const form = await dialog('Add Security Number');
  expect(form.getByLabelText('Sub Title')).toHaveValue(isKept ? 'My Sub Title' : '');
});

test('an admin who is rejected while at work is not told that the session expired', async () => {
  const api = openAt(`${COLLEGE}/rides`);
  await screen.findByText('No ride found');
  api.on(/forums/, refusal(401, 'Your account was rejected'));
  await click('Forums', 'link');
  await heading('Sign in');
  expect(screen.getByRole('alert')).toHaveTextContent(/^Your account was rejected$/);
});

test('a 403 is an ordinary error', async () => {
  openAt(`${COLLEGE}/rides`, {}, (api) => api.on(/rides/, refusal(403, 'Not your campus')));
  expect(await screen.findByRole('alert')).toHaveTextContent('Not your campus');
  expect(address()).toBe(`${COLLEGE}/rides`);
});

test('a log-out that fails says so and keeps the session', async () => {
  const api = openAt(`${COLLEGE}/rides`);
  api.on(/logout/, refusal(500), 1);
  await click('Nora Quill');
  await click('Log out', 'menuitem');
  expect(await screen.findByRole('alert')).toHaveTextContent('Logout failed');
  await click('Nora Quill');
  await click('Log out', 'menuitem');
  await heading('Sign in');
  await signIn(COLLEGE_ADMIN);
  await heading('Dashboard');
});

test('leaving a changed form asks first', async () => {
  const confirm = vi.spyOn(window, 'confirm').mockReturnValue(false);
  openAt('/dashboard/profile');
  await click('Edit');
  await fill('Bio', 'Half a sentence');
  await click('Rides', 'link');
  await click('Nora Quill');
  await click('Log out', 'menuitem');
  await waitFor(() => expect(confirm).toHaveBeenCalledTimes(2));
  expect(screen.getByLabelText('Bio')).toHaveValue('Half a sentence');
  confirm.mockReturnValue(true);
  await click('Rides', 'link');
  await heading('Rides');
});
