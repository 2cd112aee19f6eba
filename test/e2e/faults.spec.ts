import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { COLLEGE_ADMIN, createFakeApi, SUPER_ADMIN } from '../support/fakeApi.ts';
import {
  ACCOUNTS,
  answerWith,
  approveAll,
  button,
  COLLEGE,
  dialog,
  expect,
  goTo,
  heading,
  logOut,
  recordWrites,
  rows,
  sidewaysScroll,
  signIn,
  SUPER,
  test,
  visit,
} from './fixtures.ts';

test('signing out and in reaches the other tab', async ({ page, context }) => {
  await visit(page, `${COLLEGE}/students?status=pending`);
  await expect(rows(page)).toHaveCount(10);
  const other = await context.newPage();
  await other.goto(COLLEGE);
  await logOut(other);
  await expect(heading(page, 'Sign in')).toBeVisible();
  await signIn(other, ACCOUNTS.super);
  await expect(page).toHaveURL(SUPER);
  await expect(page.getByRole('link', { name: 'Universities', exact: true })).toBeVisible();
});

test('a job is not carried on as the admin who signs in next, in another tab', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/');
  await expect(heading(other, 'Sign in')).toBeVisible();
  await visit(page, `${COLLEGE}/students`);
  const held = [];
  await page.route('**/approve-alumni/*', (route) => held.push(route));
  await approveAll(page);
  await expect.poll(() => held.length).toBe(1);

  await signIn(other, ACCOUNTS.colleague);
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await held[0].fulfill({ json: {} });
  await goTo(page, 'Rides');
  await expect(rows(page)).toHaveCount(10);
  expect(held).toHaveLength(1);
  await expect(button(page, 'Resume')).toBeHidden();
});

test('a write that loses the network is not sent when that returns', async ({ page, context }) => {
  await visit(page, `${COLLEGE}/students?status=pending`);
  await expect(rows(page)).toHaveCount(10);
  const summary = await page.getByText(/^Showing/).textContent();
  await page.route('**/approve-alumni/*', (route) => context.setOffline(true).then(() => route.abort()));
  await rows(page).first().getByRole('combobox').selectOption('Approve');
  await expect(page.getByText('The outcome is unknown')).toBeVisible();
  await expect(button(page, 'Retry')).toBeVisible();
  await page.unroute('**/approve-alumni/*');
  await rows(page).last().getByRole('combobox').selectOption('Approve');
  await expect(page.getByText('Nothing was sent')).toBeVisible();
  const writes = recordWrites(page);
  await context.setOffline(false);
  await expect(button(page, 'Retry')).toBeHidden();
  await expect(page.getByText(summary)).toBeVisible();
  expect(writes).toEqual([]);
});

test('a server that never answers gives a message and Retry', async ({ page }) => {
  await page.clock.install();
  await page.route(/get-all-rides/, () => {}, { times: 1 });
  await visit(page, `${COLLEGE}/rides`);
  await expect(page.getByText('Loading...')).toBeVisible();
  await page.clock.fastForward(9000);
  await expect(page.getByText('It may be waking up')).toBeVisible();
  await page.clock.fastForward(52_000);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('took too long');
  await button(page, 'Retry').click();
  await expect(rows(page)).toHaveCount(10);
});

for (const [script, address, staysInShell] of [
  ['Charts', COLLEGE, true],
  ['ReviewQueue', `${COLLEGE}/review`, true],
  ['App', COLLEGE, false],
  ['client', COLLEGE, false],
]) {
  test(`a missing ${script} script gives a message and Reload`, async ({ page }) => {
    const file = `**/assets/${script}-*.js`;
    await page.route(file, (route) => route.fulfill({ status: 404 }));
    await visit(page, address);
    await expect(button(page.getByRole('alert'), 'Reload')).toBeVisible();
    await expect(page.getByRole('banner')).toHaveCount(Number(staysInShell));
    await page.unroute(file);
    await button(page, 'Reload').click();
    await expect(page.getByRole('heading', { name: /Role Distribution|Up next/ })).toBeVisible();
  });
}

test('a dialog whose script is missing says so in view', async ({ page }) => {
  await page.route('**/assets/jobs-*.js', (route) => route.fulfill({ status: 404 }));
  await visit(page, `${COLLEGE}/events`);
  await page.getByRole('button', { name: /^Select all \d+$/ }).click();
  await button(page.getByRole('toolbar'), 'Approve').click();
  await expect(button(page.getByRole('alert'), 'Reload')).toBeInViewport();
});

test('the page does not move as its rows arrive', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/get-all-pending-events/, (route) => released.then(() => route.continue()));
  await visit(page, `${COLLEGE}/events`);
  await expect(page.getByText('Loading...')).toBeVisible();
  const boxes = async () => [
    await page.getByRole('table').boundingBox(),
    // Columns take the width of what is in them, so only the line of headings as a whole stays put.
    await page.getByRole('row').first().boundingBox(),
  ];
  const before = await boxes();
  release();
  await expect(rows(page)).toHaveCount(10);
  expect(await boxes()).toEqual(before);
});

const LONG = 'W'.repeat(10_000);
const ODD_VALUES = [
  LONG,
  null,
  undefined,
  'a-bare-id',
  { nested: [] },
  [null, {}],
  1e21,
  true,
  '<img src=x onerror=alert(1)>',
];
const oddRows = ({ fields }) =>
  ODD_VALUES.map((value, index) => ({
    _id: `${index}/?#`,
    ...Object.fromEntries(Object.keys(fields).map((name) => [name, value])),
    ...(value === LONG && {
      status: 'pending',
      createdBy: { firstName: LONG, email: LONG },
      replies: [{ replyText: LONG }],
    }),
  }));

for (const width of [1366, 360]) {
  test(`any row renders at ${width} px`, { tag: '@sweep' }, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    const api = createFakeApi({
      rows: Object.fromEntries(
        Object.entries(endpoints).map(([name, endpoint]) => [name, oddRows(endpoint)]),
      ),
    });
    await answerWith(page, api);
    async function expectTidy(name) {
      await expect
        .soft(page.locator('body'), name)
        .not.toContainText(/undefined|NaN|Invalid Date|\[object|went wrong/);
      expect.soft(await sidewaysScroll(page), name).toBe(0);
    }

    for (const [name, { role, one }] of Object.entries(endpoints)) {
      api.user = { ...(role === 'superAdmin' ? SUPER_ADMIN : COLLEGE_ADMIN), firstName: LONG };
      await page.goto(`${role === 'superAdmin' ? SUPER : COLLEGE}/${name}`);
      await expect(rows(page)).toHaveCount(ODD_VALUES.length);
      expect.soft((await rows(page).first().boundingBox()).height, name).toBeLessThan(width > 400 ? 60 : 450);
      await expectTidy(name);
      await rows(page).getByRole('link').first().click();
      const opened = one ? page.getByRole('main').filter({ hasText: 'Total Students' }) : dialog(page);
      expect.soft(await opened.evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
      await expectTidy(name);
    }
    await page.goto(`${COLLEGE}/review`);
    await expect(page.getByRole('article')).toBeVisible();
    await expectTidy('review');
  });
}
