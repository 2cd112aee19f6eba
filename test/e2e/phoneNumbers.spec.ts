import { createFakeApi } from '../support/fakeApi.ts';
import { answerWith, COLLEGE, expect, sidewaysScroll, test } from './fixtures.ts';

test('a phone shows every security number whole, to be tapped', async ({ page }) => {
  const subTitle = 'Open day and night, behind the library on the north side';
  const numbers = ['100', '0120 555 0300', '112 / +91 120 555 0301 / +91 120 555 0302'];
  const rows = numbers.map((number, place) => ({ _id: `n${place}`, title: 'Gate', subTitle, number }));
  await answerWith(page, createFakeApi({ rows: { 'security-numbers': rows } }));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${COLLEGE}/security-numbers`);
  for (const name of numbers.flatMap((number) => number.split(' / '))) {
    const link = page.getByRole('link', { name, exact: true });
    await expect(link).toHaveAttribute('href', `tel:${name.replaceAll(' ', '')}`);
    await expect(link).toBeInViewport({ ratio: 0.99 });
  }
  expect(await sidewaysScroll(page)).toBe(0);
});
