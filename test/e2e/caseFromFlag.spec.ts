import { button, COLLEGE, expect, test, visit } from './fixtures.ts';

test.use({ watchEvery: 3600 });

test('a case from an urgent flag is urgent', async ({ page }) => {
  await visit(page, `${COLLEGE}/flagged`);
  await button(page, 'New case').click();
  await button(page, 'Start case').click();
  await expect(page.getByText('Call security')).toBeVisible();
});
