// The console against a server that fails or delays calls at random. CHAOS_SEED picks another run.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  button,
  COLLEGE,
  dialog,
  expect,
  goTo,
  heading,
  rows,
  studentsWith,
  test,
  visit,
} from './fixtures.ts';

const SEED = process.env.CHAOS_SEED ?? '1';
const SHARE_THAT_FAILS = 0.3;

const FAULTS = [
  (route) => route.fulfill({ status: 500, json: { message: 'Chaos refused' } }),
  (route) =>
    route.fulfill({ status: 429, json: { message: 'Chaos refused' }, headers: { 'retry-after': '1' } }),
  (route) => route.fulfill({ status: 502, body: '<html>Bad gateway' }),
  (route) => route.fulfill({ status: 200, body: '<html>Sign in to the Wi-Fi' }),
  (route) => route.abort(),
  (route, carryOut) => carryOut().then(() => route.abort()),
];

/** A call's fate depends on the seed, the call and how often it has been made, not on timing. Gives the writes carried out. */
async function unleash(page) {
  const tries = new Map();
  const written = [];
  await page.route(/\/api\/(?!user\/me)/, async (route, request) => {
    const call = request.method() + request.url().replace(/^.*\/api/, '');
    tries.set(call, (tries.get(call) ?? 0) + 1);
    const [delay, chance, fault] = createHash('sha256')
      .update(`${SEED} ${call} ${tries.get(call)}`)
      .digest();
    const carryOut = () => (request.method() === 'GET' || written.push(call), route.fetch());
    await sleep(delay);
    if (chance < 256 * SHARE_THAT_FAILS) await FAULTS[fault % FAULTS.length](route, carryOut);
    else await route.fulfill({ response: await carryOut() });
  });
  return written;
}

/** Presses Retry, as an admin would, until `wanted` shows. It must show, or else Retry must. */
async function retryUntil(page, wanted) {
  const retry = button(page, 'Retry').first();
  for (;;) {
    await expect(wanted.or(retry).first()).toBeVisible();
    if (await wanted.isVisible()) return;
    await expect(page.getByText(/^No .* found$|All caught up/)).toBeHidden();
    await retry.dispatchEvent('click', {}, { timeout: 1000 }).catch(() => {});
  }
}

test.use({ students: 30 });
test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

test('every screen shows its rows or says that it could not', async ({ page }) => {
  await unleash(page);
  await visit(page, COLLEGE);
  await retryUntil(page, page.getByText('Total Students 30'));
  const links = await page.getByRole('navigation', { name: 'Main' }).locator('.label').allTextContents();
  for (const name of links.slice(2)) {
    await goTo(page, name);
    await expect(heading(page, name)).toBeVisible();
    await retryUntil(page, page.getByText(/^Showing 1 to [1-9]/));
    await page.getByRole('columnheader').getByRole('button').first().click();
    await retryUntil(page, page.getByText(/^Showing 1 to [1-9]/));
  }
});

test('a toast says of each write what is true', async ({ page }) => {
  await unleash(page);
  await visit(page, `${COLLEGE}/students?perPage=25`);
  await retryUntil(page, page.getByText(/^Showing/));
  for (const { email } of (await studentsWith(page, 'pending')).slice(0, 15)) {
    await rows(page).filter({ hasText: email }).getByRole('combobox').selectOption('Approve');
    const words = await page
      .getByText(/^(Status updated|Chaos refused|The outcome is unknown.*)$/)
      .and(page.locator('body > [aria-live] *'))
      .last()
      .textContent();
    const isApproved = (await studentsWith(page, 'approved')).some((student) => student.email === email);
    if (!words.includes('unknown')) expect(isApproved).toBe(words === 'Status updated');
    await button(page, 'Dismiss').click();
  }
});

test('a job gets every row written once, however often it is taken up again', async ({ page }) => {
  test.slow();
  const written = await unleash(page);
  await visit(page, `${COLLEGE}/students`);
  await retryUntil(page, button(page, 'Select all 30'));
  await expect(async () => {
    await button(page, 'Select all 30').click();
    await expect(page.getByRole('toolbar')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await button(page.getByRole('toolbar'), 'Approve').click();
  await button(dialog(page), 'Approve').click();
  for (;;) {
    const summary = await dialog(page)
      .getByText(/not tried/)
      .textContent({ timeout: 60_000 });
    const [done, failed, notTried] = summary.match(/\d+/g).map(Number);
    expect(done + failed + notTried).toBe(30);
    expect((await studentsWith(page, 'approved')).length).toBeGreaterThanOrEqual(done);
    if (done === 30) break;
    await button(dialog(page), notTried > 0 ? 'Resume' : 'Retry failed').click();
  }
  expect([written.length, new Set(written).size]).toEqual([30, 30]);
});

test('the queue loses no decision, and sends none twice', async ({ page }) => {
  test.slow();
  const written = await unleash(page);
  await visit(page, `${COLLEGE}/review?kind=students`);
  await expect(async () => {
    await page.evaluate(() =>
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Retry')?.click(),
    );
    while (await page.getByRole('article').isVisible()) await page.keyboard.press('a');
    expect(await studentsWith(page, 'approved')).toHaveLength(30);
  }).toPass({ intervals: [500] });
  expect([written.length, new Set(written).size]).toEqual([30, 30]);
});
