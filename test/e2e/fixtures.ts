import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DEMO_PASSWORD, startLocalServer } from '../../server/demo/index.ts';

export { expect };
export const COLLEGE = '/dashboard/college-admin';
export const SUPER = '/dashboard/admin';
export const ACCOUNTS = {
  super: 'super@campus.example',
  college: 'admin@north.example',
  colleague: 'colleague@north.example',
};

/** Each test has a freshly seeded local API, which serves `dist/`. */
export const test = base.extend({
  students: [undefined, { option: true }],

  watchEvery: [undefined, { option: true }],

  async baseURL({ students, watchEvery }, provide) {
    const dataDir = await mkdtemp(join(tmpdir(), 'campus-admin-'));
    const server = await startLocalServer({ port: 0, dataDir, consoleDir: 'dist', students, watchEvery });
    await server.watch.idle();
    await provide(server.url);
    await server.close();
    await rm(dataDir, { recursive: true });
  },

  async context({ context, baseURL }, provide) {
    const problems = watchForProblems(context, baseURL);
    await provide(context);
    expect(problems).toEqual([]);
  },
});

/** Many tests cause one. The browser logs each, and the console that of a filter's options. */
const FAILED_CALL = /^(Failed to load resource|Could not load the filter options\. ApiError)/;

/** What fails any test: an uncaught or logged error, a breach of the Content-Security-Policy or a call to another host. */
export function watchForProblems(context, baseURL) {
  const problems = [];
  context.on('weberror', (event) => problems.push(event.error().stack));
  context.on('console', (line) => {
    if (line.type() === 'error' && !FAILED_CALL.test(line.text())) problems.push(line.text());
  });
  context.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(baseURL)) problems.push(request.url());
  });
  return problems;
}

/** Opens `address` as a signed-in admin. */
export async function visit(
  page,
  address,
  email = address.startsWith(SUPER) ? ACCOUNTS.super : ACCOUNTS.college,
) {
  const reply = await page.request.post('/api/auth/signin?admin=true', {
    data: { email, password: DEMO_PASSWORD },
  });
  expect(reply.ok()).toBe(true);
  await page.goto(address);
}

export async function signIn(page, email) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(DEMO_PASSWORD);
  await button(page, 'Sign in').click();
}

export async function logOut(page) {
  await page.getByRole('banner').getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
}

/** Puts a fake API in the local one's place. The local journal goes too, since it knows none of the fake's admins. */
export async function answerWith(page, api) {
  await page.context().addInitScript(() =>
    // Fires before any module runs.
    document.addEventListener('readystatechange', () =>
      document.querySelector('meta[name=campus-admin-journal]')?.remove(),
    ),
  );
  await page.context().route('**/api/**', async (route, request) => {
    const reply = await api.fetch(request.url(), { method: request.method(), body: request.postData() });
    await route.fulfill({
      status: reply.status,
      headers: Object.fromEntries(reply.headers),
      body: await reply.text(),
    });
  });
}

/** The server's own account of a list. */
export async function serverRows(page, path, query = {}) {
  const reply = await page.request.get(`/api${path}`, { params: { limit: 1000, ...query } });
  return (await reply.json()).data;
}
export const studentsWith = (page, status) => serverRows(page, '/collegeadmin/get-all-students', { status });

/** The paths of the writes that any tab makes from now on. */
export function recordWrites(page) {
  const paths = [];
  page.context().on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() !== 'GET' && /^\/api\/(?!auth)/.test(pathname)) paths.push(pathname);
  });
  return paths;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const dialog = (page) => page.getByRole('dialog');
export const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
export const rows = (page) => page.getByRole('main').locator('tbody').getByRole('row');
export const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name, exact: true }).click();

export const csv = (text, name = 'file.csv') => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
export const chooseFile = (page, file) => page.getByLabel('CSV or Excel file').setInputFiles(file);

export async function approveAll(page) {
  await page.getByRole('button', { name: /^Select all \d+$/ }).click();
  await button(page.getByRole('toolbar'), 'Approve').click();
  await button(dialog(page), 'Approve').click();
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
