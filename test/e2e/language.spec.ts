import { ACCOUNTS, button, COLLEGE, expect, heading, rows, signIn, test, visit } from './fixtures.ts';

const HINDI_CHUNK = /\/assets\/hi-[\w-]+\.js$/;
const menuButton = (page) => page.getByRole('banner').getByRole('button').last();

async function chooseHindi(page) {
  await menuButton(page).click();
  await page.getByRole('menuitem', { name: 'Language' }).click();
  await page.getByRole('menuitemradio', { name: 'हिन्दी Translated by a model' }).click();
}

test('Hindi is fetched when chosen, holds after a reload and at sign-in, and is not the next admin’s', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => HINDI_CHUNK.test(request.url()) && fetched.push(request.url()));
  const root = page.locator('html');
  await visit(page, `${COLLEGE}/students`);
  await expect(rows(page)).toHaveCount(10);
  expect(fetched).toEqual([]);

  await chooseHindi(page);
  await expect(root).toHaveAttribute('lang', 'hi');
  await expect(page.getByRole('navigation', { name: 'मुख्य' })).toBeVisible();
  await expect(rows(page).first()).toContainText(/\d+ \p{Script=Devanagari}\S+ \d{4}/u);
  await page.reload();
  await expect(page.getByRole('tab', { name: /^सभी/ })).toBeVisible();

  await menuButton(page).click();
  await page.getByRole('menuitem', { name: 'लॉग आउट' }).click();
  await expect(heading(page, 'साइन इन')).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle('साइन इन · कैंपस एडमिन');

  await page.getByLabel('ईमेल').fill(ACCOUNTS.colleague);
  await page.getByLabel('पासवर्ड').fill('campus-demo');
  await button(page, 'साइन इन करें').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await expect(root).toHaveAttribute('lang', 'en');

  await menuButton(page).click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await signIn(page, ACCOUNTS.college);
  await expect(page.getByRole('navigation', { name: 'मुख्य' })).toBeVisible();
});

test('a language that cannot be fetched says so, and is not kept', async ({ page }) => {
  await page.route(HINDI_CHUNK, (route) => route.fulfill({ status: 404 }));
  await visit(page, COLLEGE);
  await chooseHindi(page);
  await expect(page.getByRole('alert')).toContainText('Cannot load the translations');
  await page.unroute(HINDI_CHUNK);
  await page.reload();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('a later screen waits for its words, and never shows a key', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/words-*.js', (route) => released.then(() => route.continue()));
  await visit(page, `${COLLEGE}/students`);
  await expect(rows(page)).toHaveCount(10);
  await page.getByRole('link', { name: 'History', exact: true }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  release();
  await expect(rows(page)).toHaveCount(10);
  await expect(page.locator('body')).not.toContainText(/\b(journal|sheets|find)\.\w/);
});
