import { readFile } from 'node:fs/promises';
import { students, times } from '../support/fakeApi.ts';
import { button, COLLEGE, dialog, expect, goTo, heading, rows, visit } from './fixtures.ts';
import { NORA, test } from './platform.ts';

const author = { _id: 's1', firstName: 'Student', lastName: '001', email: 's001@north.example' };
const forums = (count) =>
  times(count, (n) => ({
    _id: `f${n}`,
    title: `Thread ${n}`,
    content: `What thread ${n} said`,
    createdBy: author,
    replies: [{ name: 'Ira', replyText: `A reply to ${n}` }],
  }));
const followed = { title: 'A man follows students', reason: 'At dusk', location: 'Gate 2' };

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const reportsLink = (page) => link(page.getByRole('navigation', { name: 'Main' }), 'Anonymous Reports');

async function exported(page) {
  await button(page, 'Export').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  return (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
}

test('a mistaken job is found, explained and put right, but for what a colleague has decided since', async ({
  api,
  page,
  openColleague,
}) => {
  api.rows.students = students(12);
  await visit(page, `${COLLEGE}/students`, NORA);
  await button(page, 'Select all 12').click();
  await button(page.getByRole('toolbar'), 'Reject').click();
  await button(dialog(page), 'Reject').click();
  await button(dialog(page), 'Close').click();
  const omar = await openColleague(`${COLLEGE}/students/s2/show`);
  await expect(dialog(omar)).toContainText('Nora Quill rejected this account in “Reject 12 students”');
  await button(dialog(omar), 'Approve').click();

  await goTo(page, 'History');
  await expect(rows(page)).toContainText([
    /Student 002.*Rejected → Approved.*Omar Quill/,
    /Reject 12 students.*12 done/,
  ]);
  await field(page, 'Admin').selectOption('Nora Quill');
  await expect(rows(page)).toHaveCount(1);
  const day = await rows(page)
    .locator('time')
    .evaluate(({ dateTime }) => new Date(dateTime).toLocaleDateString('sv'));
  await field(page, 'To').fill('2001-01-01');
  await expect(page.getByText('No entries found')).toBeVisible();
  await page.goto(`${COLLEGE}/history?from=${day}&to=${day}`);
  await link(page, 'Reject 12 students').click();
  await button(page, 'Add reason').click();
  await field(dialog(page), 'Reason').fill('=Wrong roster');
  await button(dialog(page), 'Save').click();
  await expect(rows(page).first()).toContainText('=Wrong roster');
  const lines = await exported(page);
  expect(lines).toHaveLength(13);
  expect(lines[1]).toMatch(
    /Nora Quill.*Rejected,Students,Student 0\d\d,s\d+,Pending,Rejected,Done,"?'=Wrong roster/,
  );

  await button(page, 'Select all 12').click();
  await button(page.getByRole('toolbar'), 'Approve').click();
  await expect(dialog(page)).toContainText('Left out: 1 row has been decided again since.');
  await button(dialog(page), 'Approve').click();
  await button(dialog(page), 'Close').click();
  expect(api.rows.students.map(({ status }) => status)).toEqual(Array(12).fill('approved'));
  expect(api.writes()).toHaveLength(24);
});

test('a colleague’s delete moves nothing under the pointer, and leaves its copy', async ({
  api,
  page,
  openColleague,
}) => {
  Object.assign(api.rows, { forums: forums(12), students: students(1) });
  await visit(page, `${COLLEGE}/forums`, NORA);
  const omar = await openColleague(`${COLLEGE}/forums`);
  const pointedAt = button(page, 'Delete: Thread 4');
  await pointedAt.hover();
  const placeOf = async () => Object.values(await pointedAt.boundingBox()).map(Math.round);
  const place = await placeOf();
  for (const title of ['Thread 2', 'Thread 6']) {
    await button(omar, `Delete: ${title}`).click();
    await button(dialog(omar), 'Harassment').click();
    await button(dialog(omar), 'Delete').click();
    await expect(link(omar, title)).toHaveCount(0);
  }

  await expect(page.getByText(/of 10 forums/)).toBeVisible();
  await expect(page.getByText('Thread 6', { exact: true })).toHaveCount(0);
  await expect(page.locator('[data-deleted-by="Deleted by Omar Quill"]')).toContainText('Thread 2');
  expect(await placeOf()).toEqual(place);
  await heading(page, 'Forums').hover();
  await expect(page.getByText('Thread 2', { exact: true })).toHaveCount(0);

  await link(page, 'Student 001').first().click();
  await link(page, 'Thread 2').click();
  await expect(dialog(page)).toContainText(
    /Omar Quill.*Harassment.*Student 001.*What thread 2 said.*Ira.*A reply to 2/,
  );
  await button(dialog(page), 'Close').click();
  await expect(heading(page, 'Student 001')).toBeVisible();
});

test('a deleted thread’s copy shows its replies without asking the platform for them', async ({
  api,
  page,
}) => {
  api.rows.forums = forums(1);
  await visit(page, `${COLLEGE}/forums`, NORA);
  await button(page, 'Delete: Thread 1').click();
  await button(dialog(page), 'Delete').click();
  await expect(link(page, 'Thread 1')).toHaveCount(0);

  await page.clock.install();
  await page.goto(`${COLLEGE}/history`);
  api.calls.length = 0;
  await link(page, 'Thread 1').click();
  await expect(dialog(page)).toContainText('A reply to 1');
  // A record is read again only once its drawer has stayed open.
  await page.clock.runFor(1000);
  await dialog(page).getByRole('button', { name: 'Close' }).click();
  await expect(dialog(page)).toBeHidden();
  expect(api.calls.filter(({ path }) => path.startsWith('/forum'))).toEqual([]);
});

test('a report without an id is a case that two admins share', async ({ api, page, openColleague }) => {
  api.rows['anonymous-reports'] = [followed, { ...followed, title: 'A broken lamp' }, followed];
  api.rows.students = students(3);
  await visit(page, `${COLLEGE}/anonymous-reports`, NORA);
  const omar = await openColleague(COLLEGE);
  await expect(reportsLink(omar)).toHaveAccessibleDescription('3 new');

  await link(page, followed.title).last().click();
  const drawer = page.getByRole('dialog', { name: followed.title });
  await field(drawer, 'State').selectOption('In progress');
  await button(drawer, 'Assign to me').click();
  await button(drawer, 'Link a person or post').click();
  await page.getByRole('combobox', { name: 'Link a person or post' }).fill('002');
  await page.getByRole('option', { name: /Student 002/ }).click();
  await field(drawer, 'Note').fill('x'.repeat(10_001));
  await button(drawer, 'Add note').click();
  await expect(drawer.getByRole('alert')).toContainText('at most 10,000 characters');
  await expect(field(drawer, 'Note')).toHaveValue('x'.repeat(10_001));
  await field(drawer, 'Note').fill('Told <b>security</b>');
  await button(drawer, 'Add note').click();
  await expect(field(drawer, 'Note')).toHaveValue('');

  await expect(reportsLink(omar)).toHaveAccessibleDescription('1 new');
  await omar.getByRole('link', { name: /3 open reports 1 new, 2 in progress/ }).click();
  await omar.getByRole('tab', { name: 'In progress 2' }).click();
  expect((await exported(omar)).slice(1)).toEqual(
    Array(2).fill(expect.stringMatching(/In progress,Nora Quill$/)),
  );
  await link(omar, followed.title).first().click();
  await expect(dialog(omar)).toContainText('Told <b>security</b>');
  await link(dialog(omar), 'Student 002').click();
  await expect(omar.getByText('Nothing has been done or noted yet.')).toBeVisible();
  await expect(omar.getByRole('main')).not.toContainText(followed.title);

  api.rows['anonymous-reports'].push(followed);
  await page.reload();
  await expect(field(drawer, 'State')).toHaveValue('new');
  await expect(drawer).toContainText('3 identical reports share this case. It is new again');
});

test.describe('without a journal', () => {
  test.use({ hasJournal: false });

  test('nothing of it is asked for or shown', async ({ api, page }) => {
    Object.assign(api.rows, { 'anonymous-reports': [followed], forums: forums(1) });
    const traces = [];
    page.on('request', (request) => {
      if (/journal|\/(Live|History)-/i.test(request.url() + Object.keys(request.headers())))
        traces.push(request.url());
    });
    await page.clock.install();
    await visit(page, `${COLLEGE}/forums`, NORA);
    await button(page, 'Delete: Thread 1').click();
    await button(dialog(page), 'Delete').click();
    await goTo(page, 'Anonymous Reports');
    await link(page, followed.title).click();
    await expect(dialog(page)).toContainText('At dusk');
    await page.clock.runFor(5000);
    await expect(page.locator('body')).not.toContainText(/History|State|Owner|Add note/);
    await page.goto(`${COLLEGE}/history`);
    await expect(page.getByText("Sorry we couldn't find this page.")).toBeVisible();
    expect(traces).toEqual([]);
  });
});
