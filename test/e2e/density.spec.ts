import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { button, COLLEGE, expect, rows, SUPER, test, visit } from './fixtures.ts';

const LAPTOP = { width: 1366, height: 768 };
const SMALL_LAPTOP = { width: 1280, height: 768 };
const PHONE = { width: 390, height: 844 };

/** Where the pager would end under ten rows, which not every list of the demo has. */
const pagerEnd = (main) => {
  const heights = [...main.querySelectorAll('tbody tr')].map((row) => row.offsetHeight);
  const tenRows = heights.reduce((sum, height) => sum + height) * (10 / heights.length);
  const pager = main.querySelector('nav[aria-label=Pages]').getBoundingClientRect();
  return Math.max(
    pager.bottom,
    main.querySelector('tbody').getBoundingClientRect().top + tenRows + pager.height,
  );
};

/** The table if it scrolls sideways, and whatever in it is clipped, but for running text. */
const cutTexts = (table) =>
  [table.parentElement, ...table.querySelectorAll('td:not(.prose), td:not(.prose) *')]
    .filter((part) => getComputedStyle(part).overflow !== 'visible' && !part.closest('select, [aria-hidden]'))
    .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1)
    .map((part) => part.textContent.slice(0, 60));

const fifthRowEnd = (row) => row.getBoundingClientRect().top + 5 * row.offsetHeight;

const coveredControls = (toast) => {
  const { left, right, top, bottom } = toast.getBoundingClientRect();
  return [...document.querySelectorAll('a, button, input, select')]
    .filter((control) => !toast.contains(control) && control.offsetWidth > 1)
    .filter((control) => {
      const box = control.getBoundingClientRect();
      return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
};

for (const [home, role] of [
  [SUPER, 'superAdmin'],
  [COLLEGE, 'collegeAdmin'],
]) {
  test(`every list under ${home} fits a laptop and a phone`, async ({ page }) => {
    await visit(page, home);
    for (const list of Object.keys(endpoints).filter((name) => endpoints[name].role === role)) {
      await page.setViewportSize(LAPTOP);
      const link = page.getByRole('navigation', { name: 'Main' }).locator(`a[href$="/${list}"]`);
      const label = link.locator('.label');
      const name = await label.textContent();
      await link.click();
      const table = page.getByRole('table', { name, exact: true });
      await expect(table).toBeVisible();
      await expect(page.getByText(/^Showing 1 to/)).toBeVisible();
      expect.soft(await label.evaluate((text) => text.scrollWidth - text.clientWidth), name).toBe(0);
      expect.soft(await page.getByRole('main').evaluate(pagerEnd), name).toBeLessThanOrEqual(LAPTOP.height);

      await page.setViewportSize(SMALL_LAPTOP);
      expect.soft(await table.evaluate(cutTexts), name).toEqual([]);

      await page.setViewportSize(PHONE);
      await expect(button(page, 'Open sidebar menu')).toBeVisible();
      expect.soft(await rows(page).first().evaluate(fifthRowEnd), name).toBeLessThanOrEqual(PHONE.height);
    }
  });
}

test('a toast covers no control', async ({ page }) => {
  const message = 'The account is under review by the registrar, and cannot be changed before Monday morning';
  await page.route(/approve-alumni/, (route) => route.fulfill({ status: 400, json: { message } }));
  await visit(page, `${COLLEGE}/alumni?status=pending`);
  await rows(page).first().getByRole('combobox').selectOption('Approve');
  const toast = page.locator('[data-toasts]').getByRole('alert');
  // It stays for as long as it has the focus.
  await button(toast, 'Dismiss').focus();
  // The narrowest of each layout of the top bar.
  for (const width of [1200, 900, 600, 360]) {
    await page.setViewportSize({ width, height: 768 });
    await expect.poll(() => toast.evaluate(coveredControls), { message: `${width} px` }).toEqual([]);
  }
});
