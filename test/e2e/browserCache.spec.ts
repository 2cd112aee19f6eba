import { createHash } from 'node:crypto';
import { json, students } from '../support/fakeApi.ts';
import { COLLEGE, expect, logOut, rows, signIn, visit } from './fixtures.ts';
import { NORA, OMAR, test } from './platform.ts';

test('where the platform sends only an ETag, Back shows nothing of the previous admin', async ({
  api,
  page,
}) => {
  api.on(/^GET/, async (_call, next) => {
    const reply = await next();
    const text = await reply.text();
    return json(JSON.parse(text), reply.status, {
      etag: `W/"${createHash('sha1').update(text).digest('hex')}"`,
    });
  });
  api.rows.students = students(1, { firstName: 'Earlier' });
  await visit(page, `${COLLEGE}/students`, NORA);
  await expect(rows(page)).toContainText('Earlier');
  await page.goto(`${COLLEGE}/events`);
  await logOut(page);
  api.rows.students = students(1, { firstName: 'Later' });
  await signIn(page, OMAR);
  await expect(page.getByRole('banner')).toContainText('Omar');

  await page.goBack();
  await expect(rows(page)).toContainText('Later');
  await expect(page.getByRole('banner')).toContainText('Omar');
  await expect(page.locator('body')).not.toContainText(/Nora|Earlier/);
});
