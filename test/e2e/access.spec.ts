import AxeBuilder from '@axe-core/playwright';
import {
  button,
  COLLEGE,
  dialog,
  expect,
  goTo,
  heading,
  rows,
  sidewaysScroll,
  test,
  visit,
} from './fixtures.ts';
import { SCENES, stage } from './scenes.ts';

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 360, height: 740 };

async function violations(page) {
  // All of axe's default rules, and the two of WCAG 2.1 and 2.2 that it may leave off.
  const found = await new AxeBuilder({ page })
    .options({
      rules: { 'target-size': { enabled: true }, 'label-content-name-mismatch': { enabled: true } },
    })
    .analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

for (const [look, options] of Object.entries({
  'wide and light': { viewport: LAPTOP },
  'narrow and dark': { viewport: PHONE, colorScheme: 'dark', hasTouch: true },
})) {
  test.describe(look, { tag: '@sweep' }, () => {
    test.use({ ...options, watchEvery: 3600 });
    for (const [who, scenes] of Object.entries(SCENES)) {
      test(`what a ${who} sees passes axe, and does not scroll sideways`, async ({ page }, info) => {
        test.setTimeout(Object.keys(scenes).length * 30_000);
        for (const [name, scene] of Object.entries(scenes)) {
          await expect.soft(stage(page, who, scene), name).resolves.toBeUndefined();
          await page.screenshot({ path: info.outputPath(`${name}.png`) });
          expect.soft(await violations(page), name).toEqual([]);
          expect.soft(await sidewaysScroll(page), name).toBe(0);
        }
      });
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('the sidebar is a drawer, and the queue’s buttons are under the thumb', async ({ page }) => {
    await visit(page, COLLEGE);
    await button(page, 'Open sidebar menu').tap();
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await goTo(page, 'Review');
    await expect(dialog(page)).toBeHidden();
    const { y, height } = await button(page, 'Approve').boundingBox();
    expect(y).toBeGreaterThan(PHONE.height * 0.8);
    expect(height).toBeGreaterThanOrEqual(44);
  });

  test('the search dialog shows a match at the end of a long title', async ({ page }) => {
    await visit(page, COLLEGE);
    await page.getByRole('button', { name: 'Search everything' }).tap();
    await dialog(page).getByRole('combobox').fill('earn room');
    const option = page.getByRole('option', { name: /a week from your hostel/ });
    await expect(option.getByRole('mark').filter({ hasText: 'room' })).toBeInViewport({ ratio: 0.9 });
  });

  test('the queue shows each item from its top', async ({ page }) => {
    await visit(page, `${COLLEGE}/review?kind=events`);
    const title = page.getByRole('article').getByRole('heading', { level: 2 });
    await page.getByRole('heading', { name: 'Volunteers' }).evaluate((heading) => heading.scrollIntoView());
    await expect(title).not.toBeInViewport();
    await button(page, 'Next').tap();
    await expect(title).toBeInViewport();
  });
});

test('focus returns to the button after a dialog, and to the table after a delete', async ({ page }) => {
  await visit(page, `${COLLEGE}/rides`);
  const remove = page.getByLabel('Delete: ').first();
  await remove.press('Enter');
  await expect(button(dialog(page), 'Cancel')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(remove).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(button(dialog(page), 'Cancel')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Ride deleted.' })).toBeVisible();
  await expect(page.locator(':focus').getByRole('table', { name: 'Rides' })).toBeVisible();
});

test('Ctrl-K works from the moment that the console is drawn', async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('header')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'k', ctrlKey: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  await visit(page, COLLEGE);
  await expect(dialog(page).getByRole('combobox')).toBeFocused();
});

test('search, the drawer and a decision need no mouse', async ({ page }) => {
  await visit(page, `${COLLEGE}/students?status=pending`);
  const email = await rows(page).filter({ hasText: '@' }).first().getByText('@').textContent();
  await page.keyboard.press('Control+k');
  await expect(dialog(page).getByRole('combobox')).toBeFocused();
  await page.keyboard.type(email);
  await expect(page.getByRole('option', { name: email })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/students\/\w+/);
  await expect(dialog(page)).toContainText(email);
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();

  await page.goto(`${COLLEGE}/students?search=${email}`);
  await expect(page.getByText('Showing 1 to 1 of 1 students')).toBeVisible();
  const name = rows(page).getByRole('link').first();
  await name.press('Enter');
  await button(dialog(page), 'Approve').press('Enter');
  await expect(rows(page)).toContainText('Approved');
  await expect(name).toBeFocused();
});

test('the theme follows the system until it is switched, and the switch is remembered', async ({ page }) => {
  const root = page.locator('html');
  await visit(page, COLLEGE);
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 17, 26)');
  await button(page, 'Switch to light theme').click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(248, 249, 251)');
  await page.reload();
  await expect(button(page, 'Switch to dark theme')).toBeVisible();
  await expect(root).toHaveCSS('color-scheme', 'light');
});
