import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { startLocalServer } from '../../server/demo/index.ts';
import { ACCOUNTS, button, COLLEGE, expect, goTo, heading, rows, signIn, test, visit } from './fixtures.ts';

/** What a developer would type into the theme's one file. */
const EDITS = [
  [/const PRIMARY = '#\w+'/, "const PRIMARY = '#b0125b'"],
  [/const RADIUS = \d+/, 'const RADIUS = 0'],
  [/MuiButton: \{[^]*?root: \{/, "$& fontStyle: 'italic',"],
  [/components: \{/, '$& MuiSvgIcon: { styleOverrides: { root: { strokeWidth: 7 } } },'],
];
const PINK = 'rgb(176, 18, 91)';

const editTheme = {
  name: 'edit-theme',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('/src/theme/theme.ts')
      ? EDITS.reduce((text, [from, to]) => text.replace(from, to), code)
      : null,
};

const themed = test.extend({
  async baseURL({ students }, provide) {
    const folder = await mkdtemp(join(tmpdir(), 'campus-admin-'));
    const consoleDir = join(folder, 'dist');
    await build({ logLevel: 'error', plugins: [editTheme], build: { outDir: consoleDir } });
    const server = await startLocalServer({ port: 0, dataDir: join(folder, 'data'), consoleDir, students });
    await provide(server.url);
    await server.close();
    await rm(folder, { recursive: true });
  },
});

/** Each element on the screen that has kept something of the shipped theme. */
const leftBehind = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *')].flatMap((element) => {
      if (!element.checkVisibility()) return [];
      const style = getComputedStyle(element);
      // The shipped greys lean to blue too, but by less than any tint of its primary colour.
      const isBlue = (color) => {
        const [red, green, blue] = /^rgb/.test(color) ? color.match(/[\d.]+/g).map(Number) : [];
        return blue - Math.max(red, green) > (red > 200 ? 12 : 32);
      };
      const isControl = element.matches(
        '.MuiButtonBase-root, .MuiInputBase-root, .MuiPaper-root, nav a, span',
      );
      const faults = {
        colour: [style.color, style.backgroundColor, style.fill, style.borderTopColor].some(isBlue),
        radius: isControl && /^[1-9].*px/.test(style.borderRadius) && !element.closest('.MuiSwitch-root'),
        plainButton: element.matches('button:not(.MuiButtonBase-root)'),
        button: element.matches('.MuiButton-root') && style.fontStyle !== 'italic',
        icon: element.matches('svg[viewBox="0 0 24 24"]') && style.strokeWidth !== '7px',
      };
      return Object.keys(faults).flatMap((fault) =>
        faults[fault] ? `${fault}: ${element.outerHTML.slice(0, 120)}` : [],
      );
    }),
  );

themed('the screens follow the theme’s colour, radius, button and icon', async ({ page }) => {
  themed.slow();
  await page.goto('/');
  await expect(button(page, 'Sign in')).toHaveCSS('background-color', PINK);
  expect(await leftBehind(page)).toEqual([]);

  await signIn(page, ACCOUNTS.college);
  await expect(page.locator('.recharts-bar-rectangle path').first()).toBeAttached();
  expect(await leftBehind(page)).toEqual([]);

  for (const screen of ['History', 'Students']) {
    await goTo(page, screen);
    await expect(heading(page, screen)).toBeVisible();
    await expect(rows(page)).toHaveCount(10);
    await expect(page.getByLabel('Rows per page')).toBeVisible();
    expect(await leftBehind(page)).toEqual([]);
  }
  await expect(page.getByRole('tab', { name: /^All/ })).toHaveCSS('border-radius', '0px');
  await rows(page).first().getByRole('link').first().click();
  await expect(button(page.getByRole('dialog'), 'Delete')).toHaveCSS('font-style', 'italic');
  expect(await leftBehind(page)).toEqual([]);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${COLLEGE}/review`);
  await expect(page.getByRole('button', { name: /^Approve/ })).toBeVisible();
  expect(await leftBehind(page)).toEqual([]);
});

test('no input on a phone has text under 16 px, at which Safari would zoom in', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  async function expectLargeText(shown) {
    await expect(shown).toBeVisible();
    const sizes = await page
      .locator('input:not([type=checkbox], [type=file]), select, textarea:not([aria-hidden])')
      .evaluateAll((inputs) => inputs.map((input) => parseFloat(getComputedStyle(input).fontSize)));
    expect(Math.min(...sizes)).toBe(16);
  }

  await page.goto('/');
  await expectLargeText(page.getByLabel('Email'));
  await visit(page, `${COLLEGE}/students`);
  await button(page, 'Filters').click();
  await expectLargeText(page.getByLabel('Department'));
  await page.goto(`${COLLEGE}/security-numbers/create`);
  await expectLargeText(page.getByLabel('Phone Number'));
  await page.goto(`${COLLEGE}/anonymous-reports`);
  await rows(page).first().getByRole('link').first().click();
  await expectLargeText(page.getByLabel('Note', { exact: true }));
});
