import { readFile } from 'node:fs/promises';
import {
  ACCOUNTS,
  button,
  chooseFile,
  COLLEGE,
  csv,
  dialog,
  expect,
  goTo,
  recordWrites,
  rows,
  serverRows,
  test,
  visit,
} from './fixtures.ts';

test.use({ watchEvery: 3600 });

const entries = (page) => page.getByRole('table', { name: 'Entries' });
const card = (page) => page.getByRole('article');
const count = (page) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Flagged' });
const fromJournal = async (page, path) => (await page.request.get(`/journal${path}`)).json();

test('an entry shows what it would match, and then flags it', async ({ page }) => {
  await visit(page, `${COLLEGE}/watch`);
  const { total } = await fromJournal(page, '/flags');
  await page.getByLabel('Watch for').fill('a*');
  await expect(page.getByText('two letters in a row')).toBeVisible();
  await page.getByLabel('Watch for').fill('ruined * project');
  const preview = page.getByRole('region', { name: 'What it would match' });
  await expect(preview).toContainText('It would match 1 post');
  await expect(preview.locator('mark')).toHaveText(['ruined our project']);
  expect((await fromJournal(page, '/flags')).total).toBe(total);

  await button(page, 'Add').click();
  await expect(entries(page)).toContainText('ruined * project');
  await expect(page.getByLabel('Watch for')).toHaveValue('');
  await expect(count(page)).toHaveAccessibleDescription(new RegExp(`^${total + 1} `));
  await goTo(page, 'History');
  await expect(rows(page).first()).toContainText(
    /ruined \* project.*Watchlist|Watchlist.*ruined \* project/s,
  );
});

test('flags are worked by keys, and a colleague’s decision switches the keys off', async ({
  page,
  browser,
  baseURL,
}) => {
  await visit(page, `${COLLEGE}/flagged`);
  const writes = recordWrites(page);
  const { data: flags } = await fromJournal(page, '/flags');
  await expect(card(page)).toContainText('Urgent');
  await expect(card(page).locator('mark')).toHaveText('saw where you');
  await expect(button(page, 'Delete thread')).toBeVisible();

  await page.keyboard.press('f');
  await expect(card(page).locator('mark')).toHaveText('give me her new number');
  await expect(count(page)).toHaveAccessibleDescription(new RegExp(`^${flags.length - 1} `));
  await page.keyboard.press('z');
  await expect(card(page).locator('mark')).toHaveText('saw where you');
  await expect(page.getByText('no longer waits')).toBeHidden();
  expect(writes).toEqual([]);

  await page.keyboard.press('j');
  await page.keyboard.press('d');
  await button(dialog(page), 'Delete').click();
  await expect(card(page)).toContainText(flags[2].copy.post.title ?? flags[2].copy.post.itemName);
  expect((await serverRows(page, '/forum/get-all-forums')).map(({ _id }) => _id)).not.toContain(
    flags[1].recordId,
  );

  const colleague = await (await browser.newContext({ baseURL })).newPage();
  await visit(colleague, `${COLLEGE}/watch`, ACCOUNTS.colleague);
  await colleague.request.put(`/journal/flags/${flags[2].id}`, {
    data: { isFine: true, version: flags[2].version },
  });
  await colleague.context().close();
  await expect(page.getByText('no longer waits')).toBeVisible();
  await page.keyboard.press('f');
  await page.keyboard.press('d');
  await expect(dialog(page)).toBeHidden();
  expect((await fromJournal(page, '/flags')).total).toBe(flags.length - 2);
});

test('the starter list is added, exported and imported again', async ({ page }) => {
  await visit(page, `${COLLEGE}/watch`);
  await button(page, 'Add the starter list').click();
  await expect(dialog(page)).toContainText(/model-written.*will miss things/);
  await dialog(page)
    .getByRole('button', { name: /^Add \d+ entries/ })
    .click();
  await expect(page.getByText(/^Added \d+ entries/)).toBeVisible();
  for (const text of ['+91 98765 43210', '@fastcash', 'pay 2,000 now']) {
    await page.getByLabel('Watch for').fill(text);
    await button(page, 'Add').click();
    await expect(entries(page)).toContainText(text);
  }

  const { data: before } = await fromJournal(page, '/watchlist');
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  const file = await readFile(await download.path(), 'utf8');

  await visit(page, `${COLLEGE}/watch`, 'admin@lake.example');
  await button(page, 'Import').click();
  await chooseFile(page, csv(`${file.trimEnd()}\r\n*,no\r\nweed,maybe`));
  await expect(dialog(page)).toContainText('2 lines are left out');
  await button(dialog(page), `Add ${before.length} entries`).click();
  await expect(dialog(page)).toBeHidden();
  const plain = (list) => list.map(({ text, isUrgent }) => `${text} ${isUrgent}`).sort();
  expect(plain((await fromJournal(page, '/watchlist')).data)).toEqual(plain(before));
});

test('deleting from a lead offers to watch it, and cancelling adds nothing', async ({ page }) => {
  await visit(page, `${COLLEGE}/search?q=9000000042&lead=1`);
  const isWatched = async () =>
    (await fromJournal(page, '/watchlist')).data.some(({ kind }) => kind === 'phone');
  await page.getByText('Select all 10').click();
  for (const answer of ['Cancel', 'Delete']) {
    expect(await isWatched()).toBe(false);
    await button(page.getByRole('toolbar'), 'Delete').click();
    await expect(dialog(page).getByLabel(/^Watch for “9000000042”/)).toBeChecked();
    await button(dialog(page), answer).click();
  }
  await expect.poll(isWatched).toBe(true);
});

test('an urgent phrase marks a report, and puts it first', async ({ page }) => {
  await visit(page, `${COLLEGE}/watch`);
  await page.getByLabel('Watch for').fill('hanging open');
  await page.getByLabel('Urgent', { exact: true }).check();
  await button(page, 'Add').click();
  await expect(entries(page).getByLabel('“hanging open” is urgent')).toBeChecked();
  await goTo(page, 'Anonymous Reports');
  await expect(rows(page).first()).toContainText('Urgent Exposed wiring');
  await expect(rows(page).last()).not.toContainText('Urgent');
});
