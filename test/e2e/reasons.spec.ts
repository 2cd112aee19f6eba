import { students } from '../support/fakeApi.ts';
import { button, COLLEGE, expect, visit } from './fixtures.ts';
import { historyOf, NORA, test } from './platform.ts';

const named = (page, name) => page.getByRole('dialog', { name });
const choices = (page) => page.getByRole('group', { name: 'Quick choices' }).locator('[aria-pressed]');
const mailto = async (page) =>
  decodeURIComponent(await page.getByRole('link', { name: 'Open in mail' }).getAttribute('href'));

async function askToDelete(page, name) {
  await page
    .getByRole('row', { name })
    .getByRole('button', { name: /^Delete/ })
    .click();
}

test('a campus’s ready reasons are its own for each list, and a colleague’s edit is not lost', async ({
  api,
  page,
  openColleague,
}) => {
  const [author] = (api.rows.students = students(1));
  api.rows['security-numbers'] = [{ _id: 'n1', title: 'Gate', number: '100' }];
  api.rows.forums = [{ _id: 'f1', title: 'Notes', createdBy: author, replies: [] }];
  await visit(page, `${COLLEGE}/security-numbers`, NORA);
  await askToDelete(page, 'Gate');
  await expect(choices(page)).toHaveText([
    'Out of date',
    'No longer in use',
    'Added by mistake',
    'Duplicate',
  ]);

  const omar = await openColleague(`${COLLEGE}/forums`);
  await askToDelete(omar, 'Notes');
  await button(omar, 'Edit choices').click();
  await omar.getByLabel('One on each line').fill('Off topic');

  await button(page, 'Edit choices').click();
  await page.getByLabel('What they are for').selectOption('Forums: deleting');
  await page.getByLabel('One on each line').fill(' Exam paper leak\n\nRagging ');
  await button(page, 'Save').click();
  await expect(named(page, 'Ready reasons')).toBeHidden();
  await expect(choices(page)).toHaveCount(4);

  await button(omar, 'Save').click();
  await expect(omar.getByText('A colleague has changed these reasons meanwhile.')).toBeVisible();
  await button(omar, 'Show theirs with mine').click();
  await button(omar, 'Save').click();
  await expect(choices(omar)).toHaveText(['Exam paper leak', 'Ragging', 'Off topic']);

  await choices(omar).first().click();
  await button(named(omar, 'Are you sure?'), 'Delete').click();
  await button(omar, 'Tell them').click();
  expect(await mailto(omar)).toMatch(/^mailto:.*“Notes”.*The reason: Exam paper leak/s);

  await page.goto(`${COLLEGE}/history/${(await historyOf(page))[0].id}/show`);
  await button(page, 'Tell them').click();
  expect(await mailto(page)).toMatch(new RegExp(`^mailto:${author.email}.*Exam paper leak`, 's'));
});

test('a reason chosen for the message is kept in History', async ({ api, page }) => {
  api.rows.students = students(2);
  await visit(page, `${COLLEGE}/review`, NORA);
  await page.getByRole('article', { name: 'Student 001' }).waitFor();
  await page.keyboard.press('r');
  await button(page, 'Tell them').click();
  await button(page, 'Not on the roster').click();
  await button(page, 'Copy').click();
  await expect.poll(() => historyOf(page)).toMatchObject([{ action: 'reject', reason: 'Not on the roster' }]);
});

test('a warning leaves the account alone, and shows on their page and a colleague’s card', async ({
  api,
  page,
  openColleague,
}) => {
  api.rows.students = students(2);
  const omar = await openColleague(`${COLLEGE}/review`);
  const card = omar.getByRole('article');
  await expect(card).toContainText(/University email.*No warnings.*Earlier decisionsNone\./);

  await visit(page, `${COLLEGE}/people/s1`, NORA);
  await button(page, 'Warn').click();
  await button(page, 'Record warning').click();
  await expect(page.getByText('Give the reason first.')).toBeVisible();
  await button(page, 'Harassment').click();
  await button(page, 'Record warning').click();
  await expect(page.getByText('1 warning', { exact: true })).toBeVisible();
  await expect(page.getByText('Nora Quill warned Student 001')).toBeVisible();
  await button(page, 'Tell them').click();
  expect(await mailto(page)).toMatch(/recorded a warning.*The reason: Harassment/s);
  expect(api.writes()).toEqual([]);

  await expect(card).toContainText(/1 warning.*Nora Quill warned Student 001.*Harassment/);
  await omar.keyboard.press('j');
  await expect(card).toContainText(/Student 002.*No warnings.*None\./);
  await omar.keyboard.press('k');
  await button(omar, 'See warnings').click();
  await button(omar, 'Withdraw').click();
  await button(named(omar, 'Withdraw this warning?'), 'Withdraw').click();
  await expect(page.getByText('No warnings')).toBeVisible();
});

test('a flag shows its author’s warnings', async ({ api, page }) => {
  const [author] = students(1);
  await visit(page, COLLEGE, NORA);
  const person = { id: author._id, firstName: 'Student', lastName: '001', email: '' };
  await page.request.post('/journal/warnings', {
    data: { key: 'w1', person: { id: person.id }, reason: 'Spam' },
  });
  const post = { id: 'f1', title: 'Pay first' };
  const flag = {
    id: '1',
    resource: 'forums',
    recordId: 'f1',
    copy: { post, reply: null },
    author: person,
    texts: [],
    entries: [],
  };
  await page.route('**/journal/flags?*', (route) =>
    route.fulfill({ json: { data: [flag], total: 1, urgent: 0 } }),
  );
  await page.goto(`${COLLEGE}/flagged`);
  await expect(page.getByRole('article')).toContainText('1 warning');
  expect(api.writes()).toEqual([]);
});
