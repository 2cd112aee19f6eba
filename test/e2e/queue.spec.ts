import { students } from '../support/fakeApi.ts';
import { approveAll, button, chooseFile, COLLEGE, csv, dialog, expect, goTo, visit } from './fixtures.ts';
import { NORA, test } from './platform.ts';

const REVIEW = `${COLLEGE}/review`;
const current = (page) => page.getByRole('article').getByRole('heading', { level: 2 });
const upNext = (page) => page.getByRole('region', { name: 'Up next' });

test('two admins are dealt different items, see each other, and get back what the other leaves', async ({
  page,
  api,
  openColleague,
}) => {
  api.rows.students = students(20);
  await visit(page, REVIEW, NORA);
  await expect(current(page)).toHaveText('Student 001');
  const omar = await openColleague(REVIEW);
  await expect(current(omar)).toHaveText('Student 006');
  await expect(page.getByRole('region', { name: 'Also in the queue' })).toContainText('Omar');
  await expect(upNext(page)).not.toContainText('Student 006');

  await omar.keyboard.press('r');
  await goTo(omar, 'Students');
  await expect(upNext(page)).toContainText('19 left');
  await expect(upNext(page)).toContainText('Student 007');
  await expect(upNext(page)).not.toContainText('Student 006');

  await omar.getByLabel('Change status: Student 001').selectOption('Reject');
  await expect(page.getByRole('article')).toContainText('Omar Quill rejected this one meanwhile');
  await expect(current(page)).toHaveText('Student 001');
});

test('Undo takes away the toast of its rejection, and a key after a choice is the queue’s', async ({
  page,
  api,
}) => {
  api.rows.students = students(6);
  await visit(page, `${REVIEW}?kind=students`, NORA);
  await expect(current(page)).toHaveText('Student 001');
  await page.keyboard.press('r');
  await expect(page.getByText('Rejecting Student 001')).toBeVisible();
  await page.keyboard.press('z');
  await expect(page.getByText('Rejecting Student 001')).toBeHidden({ timeout: 3000 });

  const department = page.getByLabel('Department', { exact: true });
  await department.focus();
  await page.keyboard.press('ArrowDown');
  await expect(current(page)).toHaveText('Student 002');
  await page.keyboard.press('a');
  await expect(current(page)).toHaveText('Student 004');
  await expect(department).toHaveValue('Law');
});

test('the queue marks who is on the roster, and drops what my own job decides', async ({ page, api }) => {
  api.rows.students = students(12);
  await visit(page, `${COLLEGE}/students`, NORA);
  await button(page, 'Check roster').click();
  await chooseFile(page, csv('Email\ns002@north.example'));
  await expect(button(dialog(page), 'Approve 1')).toBeVisible();
  await button(dialog(page), 'Close').click();

  let release;
  const released = new Promise((resolve) => (release = resolve));
  api.on(/^PUT/, (_call, next) => released.then(next));
  await approveAll(page);
  await button(dialog(page), 'Run in background').click();
  await goTo(page, 'Review');
  await expect(page.getByRole('article')).toContainText('Not on the roster');
  await expect(upNext(page).getByRole('button', { name: /Student 002/ })).toContainText('On the roster');

  release();
  await expect(page.getByRole('article')).toContainText('You approved this one');
  await expect(upNext(page)).toContainText('0 left');
  await button(page, 'Next').click();
  await expect(page.getByText('All caught up')).toBeVisible();
});
