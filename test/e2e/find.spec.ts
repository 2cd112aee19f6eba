import { readFile } from 'node:fs/promises';
import {
  button,
  COLLEGE,
  dialog,
  expect,
  recordWrites,
  serverRows,
  studentsWith,
  test,
  visit,
} from './fixtures.ts';

const SCAMMERS = ['monty.khurana', 'sonia.luthra', 'vicky.talwar'].map((name) => `${name}@north.example`);

test('from one scam post to ten removed and three accounts rejected, in at most ten clicks', async ({
  page,
}) => {
  await visit(page, `${COLLEGE}/marketplace`);
  const writes = recordWrites(page);
  await page.evaluate(() =>
    addEventListener('pointerdown', () => (window.clicks = (window.clicks ?? 0) + 1), true),
  );

  await page.getByRole('link', { name: 'Sealed laptop, half price' }).click();
  await page.getByRole('link', { name: 'in 9 other posts' }).click();
  await button(page, 'Select all 10').click();
  await button(page, 'Delete').click();
  await expect(page.getByLabel('Also reject')).toHaveCount(3);
  for (const author of await page.getByLabel('Also reject').all()) await author.check();
  await button(dialog(page), 'Delete').click();
  await expect(page.getByText('13 done, 0 failed, 0 not tried')).toBeVisible();
  expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(10);

  const rejected = (await studentsWith(page, 'rejected')).map(({ email }) => email);
  expect(rejected).toEqual(expect.arrayContaining(SCAMMERS));
  expect(writes.filter((path) => path.startsWith('/api'))).toHaveLength(13);
  await page.goto(`${COLLEGE}/search?q=90000+00042`);
  await expect(page.getByText('Nothing found')).toBeVisible();
});

test('results are exported as they are narrowed', async ({ page }) => {
  await visit(page, `${COLLEGE}/search?q=09000000042&list=rides`);
  await button(page, 'Export').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(/^\ufeff?List,Title,Author,Email,Date,Text\r?\nRides,.*Vicky Talwar,vicky\.talwar@/);
  expect(csv.match(/^(Rides|Forums|Marketplace),/gm)).toEqual(['Rides,', 'Rides,']);
});

test('a deleted account’s replies are kept in its entry, and listed on its page after a reload', async ({
  page,
}) => {
  await visit(page, `${COLLEGE}/forums`);
  const students = new Set((await studentsWith(page, 'approved')).map(({ _id }) => _id));
  const { createdBy, replyText } = (await serverRows(page, '/forum/get-all-forums'))
    .flatMap((thread) => thread.replies.filter((reply) => reply.createdBy?._id !== thread.createdBy?._id))
    .find((reply) => students.has(reply.createdBy?._id));
  await page.goto(`${COLLEGE}/people/${createdBy._id}`);
  await button(page, 'Remove what they posted').click();
  await page.getByLabel('Delete the account').check();
  await button(dialog(page), 'Delete').click();
  await expect(page.getByText(/done, 0 failed, 0 not tried/)).toBeVisible();

  await page.reload();
  await expect(page.getByText('It may have been deleted')).toBeVisible();
  await expect(page.getByRole('region', { name: 'What they posted' })).toContainText(replyText);
});
