import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import { createFakeApi, students } from '../support/fakeApi.ts';
import {
  answerWith,
  button,
  COLLEGE,
  expect,
  serverRows,
  sidewaysScroll,
  SUPER,
  test,
  visit,
} from './fixtures.ts';

async function exported(page) {
  await button(page, 'Export').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  const text = await readFile(await (await download).path(), 'utf8');
  return { text, lines: Papa.parse(text, { header: true, skipEmptyLines: true }).data };
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
]) {
  for (const home of [COLLEGE, SUPER]) {
    test(`nothing on ${home} moves while it loads, ${viewport.width} px wide`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.addInitScript(() => {
        window.moved = [];
        new PerformanceObserver((list) => {
          for (const { sources } of list.getEntries()) {
            for (const { node, previousRect, currentRect } of sources) {
              // A figure that is aligned to the right grows leftwards as it comes.
              if (previousRect.y !== currentRect.y)
                window.moved.push(`${previousRect.y} to ${currentRect.y}: ${node?.textContent.slice(0, 60)}`);
            }
          }
        }).observe({ type: 'layout-shift', buffered: true });
      });
      let calls = 0;
      await page.route(/\/(api|journal)\//, async (route) => {
        await sleep(100 + (calls++ % 4) * 150);
        await route.continue();
      });
      await visit(page, home);

      await expect(page.getByText(/oldest:\s\d+/)).toBeVisible();
      await expect(page.getByText('Role Distribution')).toBeVisible();
      await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
      const cards = page.getByRole('region', { name: 'To do' }).locator('> *');
      await expect(cards.filter({ hasNotText: /\w/ })).toHaveCount(0);
      const cut = await cards
        .locator('strong, span:not(.action)')
        .evaluateAll((parts) =>
          parts
            .filter(
              (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth,
            )
            .map((part) => part.textContent),
        );
      expect([await page.evaluate(() => window.moved), cut, await sidewaysScroll(page)]).toEqual([[], [], 0]);
    });
  }
}

test('a decision that follows a look at the dashboard shows in the sidebar', async ({ page }) => {
  await visit(page, COLLEGE);
  await expect(page.getByText(/oldest:\s\d+/)).toBeVisible();
  const students = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /^Students/ });
  await expect(students).toContainText('260');
  await page.getByRole('link', { name: /waiting for review/ }).click();
  await page.getByRole('article').waitFor();
  await page.keyboard.press('a');
  await expect(students).toContainText('259');
});

test('a drawer that scrolls gives a notice all its lines', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `${COLLEGE}/events`);
  await page.getByRole('link', { name: /^Open Mic/ }).click();
  const notice = page.getByRole('status').filter({ hasText: 'Overlaps with' });
  expect(await notice.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('the sidebar begins with the work, and fits a laptop', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit(page, COLLEGE);
  const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await expect(links.locator('.label')).toContainText([
    'Dashboard',
    'Review',
    'Anonymous Reports',
    'Cases',
    'Flagged',
    'Students',
  ]);
  await expect(links.last()).toBeInViewport({ ratio: 1 });
});

test.describe('in another time zone, in the dark theme', () => {
  test.use({ timezoneId: 'Asia/Tokyo', colorScheme: 'dark' });

  test('Trends exports what the database has, names nobody, and prints dark on white', async ({ page }) => {
    await visit(page, `${COLLEGE}/trends?from=2020-01-01`);
    await expect(page.getByText(/time zone Asia\/Tokyo/)).toBeVisible();
    const { text, lines } = await exported(page);
    const people = await serverRows(page, '/collegeadmin/get-all-students');
    const weeks = lines.filter(({ Line }) => Line === 'Week');
    const whole = lines.find(({ Line }) => Line === 'Whole range');
    expect(weeks.reduce((sum, week) => sum + Number(week['Sign-ups: Students']), 0)).toBe(people.length);
    expect(Number(whole['Sign-ups: Students'])).toBe(people.length);
    expect(whole['Removals by reason: Shows personal details']).toBe('1');
    expect(text).toContain('Asia/Tokyo');
    expect(text).not.toMatch(/@|Priya|room number|Took advances|\d:\d\d/);

    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('banner')).toBeHidden();
    await expect(page.getByRole('navigation')).toBeHidden();
    await expect(page.getByRole('heading', { name: 'Trends' })).toHaveCSS('color', 'rgb(26, 29, 46)');
  });
});

test('Trends works with no journal, and another range costs the platform nothing', async ({ page }) => {
  const api = createFakeApi({ rows: { students: students(3, { createdAt: '2026-03-04T12:00:00Z' }) } });
  await answerWith(page, api);
  await page.goto(`${COLLEGE}/trends?from=2026-03-02&to=2026-03-15`);
  const signUps = page.getByRole('region', { name: 'Sign-ups' });
  await expect(signUps).toContainText('Students 3');
  await expect(page.getByText(/keeps no history/)).toBeVisible();
  await expect(page.getByText('Removals by reason')).toHaveCount(0);
  await page.getByLabel('Show each week’s figures', { exact: true }).check();
  await expect(signUps.locator('tbody tr')).toHaveText(['Mar 2, 202630', 'Mar 9, 202600']);

  const wholeReads = () => api.calls.filter(({ query }) => query.limit === '1000').length;
  const before = wholeReads();
  await page.getByLabel('From', { exact: true }).fill('2026-03-20');
  await expect(page.getByRole('alert')).toContainText(/From.*after/);
  await expect(signUps).toHaveCount(0);
  await page.getByLabel('From', { exact: true }).fill('2026-03-09');
  await expect(signUps).toContainText('Students 0');
  expect([before, wholeReads()]).toEqual([9, 9]);
});

test('the campuses that a search finds are exported as they are ranked', async ({ page }) => {
  await visit(page, SUPER);
  await page.getByLabel('Search campuses').fill('northfield');
  await expect(page.getByText('Showing 1 to 2 of 2 campuses')).toBeVisible();
  const { lines } = await exported(page);
  expect(lines).toMatchObject([
    {
      Campus: 'City Campus',
      'Days since an admin acted': 'Never',
      Watch: 'Off',
      Students: expect.stringMatching(/^\d+$/),
    },
    { Campus: 'Main Campus', 'Days since an admin acted': expect.stringMatching(/^\d+$/) },
  ]);
});
