import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, vi } from 'vitest';
import * as app from '../../src/app/App.tsx';
import { createAuthProvider } from '../../src/authProvider.ts';
import { mount } from '../../src/app/mount.ts';
import { createFakeApi } from '../support/fakeApi.ts';

export const COLLEGE = '/dashboard/college-admin';
export const SUPER = '/dashboard/admin';

let close = () => {};
afterEach(async () => {
  close();
  // A call that starts as the console closes is refused, and logged a moment later.
  await new Promise((resolve) => setImmediate(resolve));
  localStorage.clear();
  sessionStorage.clear();
  vi.restoreAllMocks();
});

/** The whole console at `address`, in front of a fake API. `prepare` can set faults up before the first call. */
export function openAt(address, apiOptions = {}, prepare = () => {}) {
  const api = createFakeApi(apiOptions);
  prepare(api);
  history.replaceState(null, '', address);
  reopen(address, api);
  return api;
}

/** As a reload does: only the browser's storage and the server are as they were. */
export function reopen(address, api) {
  close();
  // A reload keeps the state of its entry in the history, and a link has none.
  history.replaceState(address === location.pathname + location.search ? history.state : null, '', address);
  const connection = { fetch: api.fetch, hasJournal: api.hasJournal, retryDelaysMs: [] };
  const authProvider = createAuthProvider(connection);
  const container = document.body.appendChild(document.createElement('div'));
  const unmount = mount(container, {
    authProvider,
    connection,
    loadConsole: () => Promise.resolve(app),
    onFailure: () => expect.unreachable(),
  });
  authProvider.refresh();
  close = () => {
    unmount();
    container.remove();
    close = () => {};
  };
}

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
export const click = async (name, role = 'button', scope = screen) =>
  user.click(await scope.findByRole(role, { name }));
export const dialog = async (name) => within(await screen.findByRole('dialog', { name }));
export const rowOf = async (text) =>
  within((await screen.findByText(text, { selector: 'td *' })).closest('tr'));
export const address = () => location.pathname + location.search;

export async function fill(label, text) {
  const input = await screen.findByLabelText(label);
  await user.clear(input);
  if (text) await user.paste(text);
}

export async function signIn({ email }) {
  await screen.findByRole('heading', { name: 'Sign in' });
  await fill('Email', email);
  await fill('Password', 'secret');
  await click('Sign in');
}
