import { students } from '../support/fakeApi.ts';
import { button, COLLEGE, expect, rows, visit, dialog } from './fixtures.ts';
import { NORA, test } from './platform.ts';

test('an untouched tab shows a colleague’s decision without reading the list, and reads it when its admin is back', async ({
  api,
  page,
  openColleague,
}) => {
  api.rows.students = students(1);
  const badge = (status) => rows(page).locator('span').getByText(status, { exact: true }).first();
  const omar = await openColleague(`${COLLEGE}/students/s1/show`);
  const polled = page.waitForResponse('**/journal/live');
  await visit(page, `${COLLEGE}/students`, NORA);
  await polled;
  await expect(badge('Pending')).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 60_000);
  const pagesRead = [];
  page.on(
    'request',
    (request) => /get-all-students.*limit=10\b/.test(request.url()) && pagesRead.push(request.url()),
  );

  await button(dialog(omar), 'Approve').click();
  await expect(badge('Approved')).toBeVisible();
  await page.waitForResponse('**/journal/live');
  expect(pagesRead).toEqual([]);
  await page.mouse.move(5, 5);
  await expect.poll(() => pagesRead.length).toBeGreaterThan(0);
});
