import { students } from '../support/fakeApi.ts';
import { button, COLLEGE, dialog, expect, logOut, rows, visit } from './fixtures.ts';
import { NORA, OMAR, test } from './platform.ts';

const REPORTS = `${COLLEGE}/anonymous-reports`;
const reports = () => [
  { _id: 'r1', title: 'A man follows students', reason: 'At dusk', location: 'Gate 2' },
  { _id: 'r2', title: 'A broken lamp', reason: 'Dark', location: 'Library' },
];
const field = (page, name) => page.getByLabel(name, { exact: true });
const casesOf = async (page) => (await (await page.request.get('/journal/cases')).json()).data;

test('a colleague’s change that arrives in an open case is not reversed unasked', async ({
  api,
  page,
  openColleague,
}) => {
  api.rows['anonymous-reports'] = reports();
  await visit(page, `${REPORTS}/r1/show`, NORA);
  const state = field(dialog(page), 'State');
  await expect(state).toBeEnabled();
  const omar = await openColleague(`${REPORTS}/r1/show`);
  await field(dialog(omar), 'State').selectOption('In progress');
  await expect(state).toHaveValue('in progress');

  await state.selectOption('Closed');
  await button(page, 'Close case').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Omar Quill');
  expect(await casesOf(page)).toMatchObject([{ state: 'inProgress' }]);
  await button(page, 'Close case').click();
  await expect.poll(() => casesOf(page)).toMatchObject([{ state: 'closed' }]);
});

test('a case change that fails after its drawer closed is told, by the report’s name', async ({
  api,
  page,
}) => {
  api.rows['anonymous-reports'] = reports();
  let release;
  const closed = new Promise((resolve) => (release = resolve));
  await page.route('**/journal/case-files', async (route) => {
    await closed;
    await route.fulfill({ status: 503, json: { message: 'The disk is full.' } });
  });
  await visit(page, `${REPORTS}/r1/show`, NORA);
  await field(dialog(page), 'State').selectOption('In progress');
  await button(dialog(page), 'Close').click();
  await expect(dialog(page)).toHaveCount(0);
  release();
  await expect(page.getByText(/“A man follows students”.*The disk is full/)).toBeVisible();
});

test('a half-written note stays with its record and its admin, until they log out', async ({ api, page }) => {
  api.rows['anonymous-reports'] = reports();
  const note = field(page, 'Note');
  await visit(page, `${REPORTS}/r1/show`, NORA);
  await note.fill('Rang the gate');
  await dialog(page).getByRole('button', { name: /^Next/ }).click();
  await expect(dialog(page)).toContainText('A broken lamp');
  await expect(note).toHaveValue('');
  await visit(page, `${REPORTS}/r1/show`, OMAR);
  await expect(note).toHaveValue('');
  await visit(page, `${REPORTS}/r1/show`, NORA);
  await expect(note).toHaveValue('Rang the gate');

  await button(dialog(page), 'Close').click();
  await logOut(page);
  await expect(button(page, 'Sign in')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('Rang');
});

test('a note whose answer was lost is saved once, also when it is sent again after a reload', async ({
  api,
  page,
}) => {
  api.rows['anonymous-reports'] = reports();
  await page.route('**/journal/notes', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await visit(page, `${REPORTS}/r1/show`, NORA);
  await field(page, 'Note').fill('Rang the gate');
  await button(page, 'Add note').click();
  await expect(dialog(page).getByRole('alert')).toContainText('The outcome is unknown');
  await page.reload();
  await button(page, 'Add note').click();
  await expect(field(page, 'Note')).toHaveValue('');
  const notes = await page.request.get('/journal/notes?resource=anonymous-reports&recordId=r1');
  expect((await notes.json()).data).toHaveLength(1);
});

test('History tells two students of one name apart, and says when its dates are the wrong way round', async ({
  api,
  page,
}) => {
  api.rows.students = students(2, { lastName: 'Rao' });
  await visit(page, `${COLLEGE}/students`, NORA);
  await button(page, 'Select all 2').click();
  await button(page.getByRole('toolbar'), 'Approve').click();
  await button(dialog(page), 'Approve').click();
  await button(dialog(page), 'Close').click();
  await page.goto(`${COLLEGE}/history?search=rao`);
  for (const { email } of api.rows.students)
    await expect(rows(page).filter({ hasText: email })).toHaveCount(1);

  await page.goto(`${COLLEGE}/history?from=2026-03-02&to=2026-03-01`);
  await expect(page.getByText('The From date is after the To date.')).toBeVisible();
  await expect(page.getByText('No entries found')).toHaveCount(0);
});
