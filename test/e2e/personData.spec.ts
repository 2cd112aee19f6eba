import { readFile } from 'node:fs/promises';
import { button, COLLEGE, dialog, expect, rows, visit } from './fixtures.ts';
import { NORA, test } from './platform.ts';

const ZOYA = { _id: 'zid', firstName: 'Zoya', lastName: 'Quraishi', email: 'zoya@north.example' };
const MEENA = { _id: 'mid', firstName: 'Meena', lastName: 'Das', email: 'meena@north.example' };
const PAGE = `${COLLEGE}/people/zid`;
const reply = (createdBy, replyText) => ({ createdBy, replyText, createdAt: '2026-01-02T10:00:00.000Z' });

test.beforeEach(({ api }) => {
  api.rows.students = [ZOYA, MEENA].map((user) => ({ ...user, status: 'approved' }));
  api.rows.forums = [
    {
      _id: 'own',
      title: 'My cycle',
      content: 'It is blue',
      createdBy: ZOYA,
      replies: [reply(MEENA, 'Seen it')],
    },
    {
      _id: 'chess',
      title: 'Chess club',
      content: 'Fridays',
      createdBy: MEENA,
      replies: [reply(ZOYA, 'Count me in')],
    },
  ];
  api.rows.events = [
    { _id: 'fair', title: 'Book fair', status: 'approved', createdBy: ZOYA, participants: [MEENA] },
  ];
});

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

async function confirm(page, name) {
  await dialog(page).getByLabel('Type “Zoya Quraishi” to confirm').fill('Zoya Quraishi');
  await button(dialog(page), name).click();
}

test('exports one file with their words, nobody else’s, and notes only when ticked', async ({
  api,
  page,
}) => {
  await visit(page, PAGE, NORA);
  await page.request.post('/journal/notes', {
    data: { resource: 'students', recordId: 'zid', text: 'Rang twice' },
  });
  await expect(page.getByText('Count me in')).toBeVisible();
  api.rows.forums.push({ _id: 'late', title: 'Posted since', createdBy: ZOYA, replies: [] });

  await button(page, 'Export this person').click();
  const { name, text } = await saved(page, 'Save the file');
  expect(name).toBe('data-of-zoya-quraishi.json');
  expect(JSON.parse(text)).toMatchObject({
    account: { email: ZOYA.email },
    posts: { length: 2 },
    events: [{ title: 'Book fair' }],
    replies: [{ replyText: 'Count me in', threadId: 'chess' }],
  });
  expect(text).not.toMatch(/Meena|Seen it|Chess club|Rang twice/);

  await button(page, 'Export this person').click();
  await page.getByLabel('Include admins’ notes').check();
  expect((await saved(page, 'Save the file')).text).toContain('Rang twice');
});

test('an erasure says what will go, is cut short, is finished from the dashboard, and gives a receipt', async ({
  api,
  page,
}) => {
  await visit(page, PAGE, NORA);
  await page.route(/delete-forum/, (route) => route.fulfill({ status: 403, json: { message: 'Locked' } }), {
    times: 1,
  });
  await button(page, 'Erase this person').click();
  await expect(page.getByRole('group', { name: 'What will go' })).toContainText('Forums: My cycle');
  await expect(button(dialog(page), 'Erase')).toBeDisabled();
  await confirm(page, 'Erase');
  await expect(dialog(page)).toContainText('My cycle: Locked');

  await page.goto(COLLEGE);
  await page.getByRole('status').filter({ hasText: 'is not finished' }).getByRole('button').click();
  await button(page, 'Finish erasing').click();
  await confirm(page, 'Erase');
  const { text } = await saved(page, 'Save the receipt');
  for (const line of ['1 post', 'Their account', '1 reply in “Chess club”', 'Book fair', 'Earlier backups'])
    expect(text).toContain(line);
  expect([api.rows.students, api.rows.forums]).toMatchObject([[{ _id: 'mid' }], [{ _id: 'chess' }]]);

  await button(dialog(page), 'Close').click();
  await expect(page).toHaveURL(COLLEGE);
  await page.goto(`${COLLEGE}/history`);
  await expect(rows(page).first()).toContainText('Erased');
  await expect(page.getByText(/Zoya|My cycle/)).toHaveCount(0);
  await rows(page).getByRole('link').first().click();
  await dialog(page).getByRole('link').click();
  await button(page, 'Show the receipt').click();
  await expect(dialog(page)).toContainText('Nora Quill erased this person');
});

test('a case that names them is shown in place of the confirmation', async ({ page }) => {
  await visit(page, PAGE, NORA);
  await page.request.post('/journal/case-files', { data: { title: 'A call about Zoya Quraishi' } });
  await button(page, 'Erase this person').click();
  await expect(dialog(page).getByRole('link', { name: /^Case \d{4}-0001$/ })).toBeVisible();
  await expect(button(dialog(page), 'Erase')).toHaveCount(0);
});

test('a delete from the Students list keeps the replies that had been read', async ({ page }) => {
  await visit(page, PAGE, NORA);
  await expect(page.getByText('Count me in')).toBeVisible();
  await page.getByRole('link', { name: /^Students/ }).click();
  await page.getByLabel('Delete: Zoya Quraishi').click();
  await button(dialog(page), 'Delete').click();
  await expect
    .poll(async () => (await (await page.request.get('/journal/entries/1')).json()).data?.copy.replies)
    .toMatchObject([{ replyText: 'Count me in', thread: 'Chess club' }]);
});
