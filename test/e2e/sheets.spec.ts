import { readFile } from 'node:fs/promises';
import { readXlsx } from 'hucre/xlsx';
import {
  ACCOUNTS,
  button,
  chooseFile,
  COLLEGE,
  csv,
  dialog,
  expect,
  recordWrites,
  rows,
  serverRows,
  signIn,
  studentsWith,
  SUPER,
  test,
  visit,
} from './fixtures.ts';

const group = (page, name) => dialog(page).getByRole('region', { name });

async function download(page, scope, format, label = 'Export') {
  const started = page.waitForEvent('download');
  await button(scope, label).click();
  await page.getByRole('menuitem', { name: format }).click();
  const file = await started;
  return { name: file.suggestedFilename(), mimeType: '', buffer: await readFile(await file.path()) };
}
const readSheet = async (buffer) => (await readXlsx(buffer)).sheets[0].rows;
const linesOf = ({ buffer }) => buffer.toString().trimEnd().split('\r\n');

test.describe('with 30 sign-ups', () => {
  test.use({ students: 30 });

  async function checkRoster(page) {
    await visit(page, `${COLLEGE}/students`);
    const emails = (await studentsWith(page, 'pending')).map(({ email }) => email);
    const listed = emails.slice(2).map((email) => `Someone; ${email.toUpperCase()} `);
    const lines = ['Autumn intake', '', 'Name;E-mail', ...listed, 'New;new@north.example', 'Blank;'];
    await button(page, 'Check roster').click();
    await chooseFile(page, csv(lines.join('\r\n')));
    return emails.slice(0, 2);
  }

  test('a roster approves those on it, and leaves the others pending', async ({ page }) => {
    const writes = recordWrites(page);
    const absent = await checkRoster(page);
    await expect(dialog(page).getByRole('heading', { level: 3 })).toHaveText([
      'Pending and on the roster 28',
      'Pending and not on the roster 2',
      'Already decided 0',
      'On the roster but not signed up 1',
      'Lines with no usable email 1',
    ]);
    const file = await download(page, group(page, 'not signed up'), 'CSV');
    expect(linesOf(file).at(-1)).toBe('32,New,new@north.example');
    expect(writes).toEqual([]);

    await button(page, 'Approve 28').click();
    await expect(dialog(page)).toContainText('28 done, 0 failed, 0 not tried');
    expect((await studentsWith(page, 'pending')).map(({ email }) => email)).toEqual(absent);

    await button(page, 'Close').click();
    await expect(dialog(page).getByRole('heading', { level: 3 })).toHaveText([
      'Pending and on the roster 0',
      'Pending and not on the roster 2',
      'Already decided 28',
      'On the roster but not signed up 1',
      'Lines with no usable email 1',
    ]);
  });

  test('“Review these” opens the queue on those who are not on the roster', async ({ page }) => {
    const absent = await checkRoster(page);
    await button(page, 'Review these').click();
    for (const email of absent) {
      await expect(page.getByRole('article')).toContainText(email);
      await page.keyboard.press('a');
    }
    await expect(page.getByText('All caught up')).toBeVisible();
  });

  test('an expired session does not widen that queue', async ({ page, context }) => {
    await checkRoster(page);
    await button(page, 'Review these').click();
    await expect(page.getByText(/(?<!\d)2 left/)).toBeVisible();
    await context.clearCookies();
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await signIn(page, ACCOUNTS.college);
    await expect(page.getByText(/(?<!\d)2 left/)).toBeVisible();
  });
});

test.describe('with 2,500 sign-ups', () => {
  test.use({ students: 2500 });

  test('an export has every row in both formats, and only then is their code loaded', async ({ page }) => {
    const scripts = [];
    page.on('request', (request) => scripts.push(request.url()));
    await visit(page, `${COLLEGE}/students`);
    await expect(rows(page)).toHaveCount(10);
    // Dialogs are fetched when idle, and the spreadsheet code must not come with them.
    await expect.poll(() => scripts.join()).toMatch(/SheetPicker/);
    await page.waitForLoadState('networkidle');
    expect(scripts.join()).not.toMatch(/Xlsx|Csv|papa/i);

    const lines = linesOf(await download(page, page, 'CSV'));
    expect([lines[0], lines.length]).toEqual(['\ufeffName,Email,Department,Year,Signed Up,Status', 2501]);
    const cells = await readSheet((await download(page, page, 'Excel')).buffer);
    const [name, email, department, year, signedUp] = cells[1];
    expect(lines[1]).toContain([name, email, department, year].join());
    expect([signedUp, cells.length]).toEqual([expect.any(Date), 2501]);
    expect(scripts.join()).toMatch(/Xlsx/);
  });

  test('a page that cannot be read means no file, and a reason', async ({ page }) => {
    const downloads = [];
    page.on('download', (file) => downloads.push(file));
    await page.route(/page=3&limit=1000/, (route) =>
      route.fulfill({ status: 500, json: { message: 'Too busy' } }),
    );
    await visit(page, `${COLLEGE}/students`);
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name: 'CSV' }).click();
    await expect(page.getByRole('alert')).toHaveText('No file was made. Too busy');
    expect(downloads).toEqual([]);
  });
});

test('an export follows the filters, types its numbers, and covers participants', async ({ page }) => {
  await visit(page, `${COLLEGE}/marketplace?maxPrice=500`);
  const [header, ...items] = await readSheet((await download(page, page, 'Excel')).buffer);
  await expect(page.getByText(/^Showing/)).toContainText(`of ${items.length} items`);
  const prices = items.map((item) => item[header.indexOf('Price')]);
  expect(prices.filter((price) => typeof price !== 'number' || price > 500)).toEqual([]);

  await page.goto(`${COLLEGE}/events`);
  await page.getByLabel('Participants: ').last().click();
  const lines = linesOf(await download(page, dialog(page), 'CSV'));
  await expect(dialog(page).getByRole('row')).toHaveCount(lines.length);
  expect(lines[1]).toContain('@');
});

test('an import goes on after an expired session, and adds no row twice', async ({ page }) => {
  await visit(page, `${COLLEGE}/security-numbers`);
  const before = Number((await page.getByText(/^Showing/).textContent()).match(/of (\d+)/)[1]);
  let creates = 0;
  await page.route('**/create-security-number', (route) =>
    ++creates === 5 ? route.fulfill({ status: 401, json: {} }) : route.continue(),
  );
  await button(page, 'Import').click();
  const lines = Array.from({ length: 20 }, (_, number) => `Gate ${number},Night,${number}`);
  await chooseFile(page, csv(['Title,Sub Title,Phone Number', ...lines].join('\n')));
  await button(page, 'Import 20').click();
  await signIn(page, ACCOUNTS.college);
  await button(page, 'Resume').click();
  await expect(dialog(page)).toContainText('20 done, 0 failed, 0 not tried');
  await button(page, 'Close').click();
  await expect(page.getByText(`of ${before + 20} numbers`)).toBeVisible();
  await expect(page.getByText('Unfinished job')).toBeHidden();
});

test('an import is previewed first, and neither it nor an export adds a row twice', async ({ page }) => {
  const writes = recordWrites(page);
  const file = csv('number,TITLE,Sub title\n0110000042,=Gate,Day\n+91 90000 00042,Pool,Night\n1,Roof,\n');
  await visit(page, `${COLLEGE}/security-numbers`);
  await button(page, 'Import').click();
  expect(linesOf(await download(page, page, 'CSV', 'Template'))).toEqual([
    '\ufeffTitle,Sub Title,Phone Number',
  ]);
  await chooseFile(page, file);
  await expect(group(page, 'Invalid').getByRole('row').last()).toHaveText(/^4.*Sub title is required$/);
  expect(writes).toEqual([]);
  await button(page, 'Import 2').click();
  await expect(dialog(page)).toContainText('2 done, 0 failed, 0 not tried');
  await button(page, 'Close').click();

  const exported = [await download(page, page, 'CSV'), await download(page, page, 'Excel')];
  expect(linesOf(exported[0]).join()).toContain(`'=Gate`);
  for (const again of [file, ...exported]) {
    await button(page, 'Import').click();
    await chooseFile(page, again);
    await expect(button(page, 'Import 0')).toBeDisabled();
    await expect(group(page, 'Duplicates')).toContainText('=GateDay0110000042Already exists');
    await button(page, 'Cancel').click();
  }
});

test('two admins who preview one file do not double it', async ({ page, browser, baseURL }) => {
  const other = await (await browser.newContext({ baseURL })).newPage();
  for (const [tab, email] of [
    [page, ACCOUNTS.college],
    [other, ACCOUNTS.colleague],
  ]) {
    await visit(tab, `${COLLEGE}/security-numbers`, email);
    await button(tab, 'Import').click();
    await chooseFile(tab, csv('Title,Sub Title,Phone Number\nBoathouse,Day,101\nBoathouse,Night,102'));
    await expect(button(tab, 'Import 2')).toBeEnabled();
  }
  await button(page, 'Import 2').click();
  await expect(dialog(page)).toContainText('2 done');
  await button(other, 'Import 2').click();
  await expect(button(dialog(other), 'Close')).toBeVisible();
  await other.context().close();
  const numbers = await serverRows(page, '/collegeadmin/get-all-security-numbers');
  expect(numbers.filter(({ title }) => title === 'Boathouse')).toHaveLength(2);
});

test('a university’s preview warns of what cannot be edited, and a bad file gets an alert', async ({
  page,
}) => {
  await visit(page, `${SUPER}/universities`);
  await button(page, 'Import').click();
  for (const [content, cause] of [
    ['', /empty/],
    ['Campus\nHill', /University Name/],
    [','.repeat(4e6), /1,000 columns/],
    [Buffer.alloc(21 * 1024 * 1024, 'a'), /20 MB/],
  ]) {
    await chooseFile(page, csv(content));
    await expect(dialog(page).getByRole('alert')).toHaveText(cause);
  }
  const text = 'universityName;campus;emailDomain\nÉcole;Hill;fix,example\nÉcole;Hill;fix.example';
  await chooseFile(page, csv(Buffer.from(text, 'latin1')));
  await expect(dialog(page).getByRole('alert')).toHaveText(/not UTF-8/);
  await dialog(page).getByLabel('Encoding').selectOption('Windows-1252');
  await expect(dialog(page)).toContainText('can never be edited');
  await expect(dialog(page).getByRole('heading', { level: 3 })).toHaveText([
    'Invalid 1',
    'Duplicates 0',
    'To add 1',
  ]);
  await expect(group(page, 'To add')).toContainText('3Écolefix.exampleHill');
});

test('a workbook’s hidden rows and cover page are left out, and offered', async ({ page }) => {
  await visit(page, `${COLLEGE}/students`);
  await button(page, 'Check roster').click();
  await chooseFile(page, 'test/sheets/workbooks/xlsxwriter.xlsx');
  const listed = group(page, 'not signed up');
  await expect(dialog(page).getByRole('checkbox', { name: 'Students (2 emails)' })).toBeChecked();
  await expect(listed).not.toContainText('office@');
  await expect(dialog(page)).toContainText('1 hidden row is left out');
  await expect(listed.getByRole('row')).toHaveText([/Roll/, /zoe@/, /laila@/]);
  await expect(listed.getByText('ليلى حداد')).toHaveCSS('direction', 'rtl');
  await dialog(page).getByLabel('Include hidden rows').check();
  await expect(group(page, 'Lines left out')).toContainText('omar@');
  await dialog(page)
    .getByRole('checkbox', { name: /Status: withdrawn/ })
    .check();
  await expect(listed).toContainText('omar@');
  await dialog(page)
    .getByRole('checkbox', { name: /^Cover/ })
    .check();
  await expect(listed).toContainText('office@');
});
