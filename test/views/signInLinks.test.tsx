import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { COLLEGE_ADMIN, OTHER_ADMIN, SUPER_ADMIN } from '../support/fakeApi.ts';
import { address, click, COLLEGE, openAt, reopen, signIn, SUPER } from './open.ts';

const LINK = `${COLLEGE}/events?status=pending`;
const heading = (name) => screen.findByRole('heading', { name, level: 1 });

test('a link that is opened while signed out leads there, also after a reload, and only once', async () => {
  const api = openAt(LINK, { user: null });
  await heading('Sign in');
  reopen(address(), api);
  await signIn(COLLEGE_ADMIN);
  await heading('Events');
  expect(address()).toBe(LINK);

  await click(`${COLLEGE_ADMIN.firstName} ${COLLEGE_ADMIN.lastName}`);
  await click('Log out', 'menuitem');
  await signIn(OTHER_ADMIN);
  await heading('Dashboard');
});

test('a link to a screen that the role may not see leads to its dashboard', async () => {
  openAt(LINK, { user: null });
  await signIn(SUPER_ADMIN);
  await heading('Dashboard');
  expect(address()).toBe(SUPER);
});

test('a link wins over the place of a session that expired in the same tab', async () => {
  const api = openAt(`${COLLEGE}/students`);
  await heading('Students');
  api.user = null;
  reopen(address(), api);
  await heading('Sign in');
  reopen(LINK, api);
  await signIn(OTHER_ADMIN);
  await heading('Events');
});
