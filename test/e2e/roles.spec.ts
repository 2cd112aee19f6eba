import { PNG } from 'pngjs';
import { createFakeApi, students, SUPER_ADMIN } from '../support/fakeApi.ts';
import {
  ACCOUNTS,
  answerWith,
  approveAll,
  button,
  COLLEGE,
  dialog,
  expect,
  goTo,
  heading,
  logOut,
  rows,
  signIn,
  SUPER,
  test,
  visit,
} from './fixtures.ts';

const tile = (page, label) => page.getByRole('listitem').filter({ hasText: label }).last();

async function fillForm(page, values, action) {
  for (const [label, value] of Object.entries(values))
    await dialog(page).getByLabel(label, { exact: true }).fill(value);
  await button(dialog(page), action).click();
  await expect(dialog(page)).toBeHidden();
}

/** Deletes a row, and finds it gone after a reload too. */
async function remove(page, toast, name = '') {
  const label = await page.getByLabel(`Delete: ${name}`).first().getAttribute('aria-label');
  const total = Number((await page.getByText(/^Showing/).textContent()).match(/of (\d+)/)[1]);
  await page.getByLabel(label).first().click();
  await button(dialog(page), 'Delete').click();
  await expect(page.getByText(toast, { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^Showing/)).toContainText(`of ${total - 1} `);
}

async function decide(page, choice, badge) {
  const row = rows(page).filter({ hasText: 'Pending' }).first();
  const label = await row.getByRole('combobox').getAttribute('aria-label');
  await row.getByRole('combobox').selectOption(choice);
  await expect(
    rows(page)
      .filter({ has: page.getByLabel(label) })
      .getByText(badge),
  ).toBeVisible();
}

async function showRelated(page, label, title, columns) {
  await page.getByLabel(`${label}: `).first().click();
  await expect(page.getByRole('dialog', { name: title }).getByRole('columnheader')).toHaveText(columns);
  await button(dialog(page), 'Close').click();
}

test('a superAdmin’s whole job', async ({ page }) => {
  await page.goto(`${COLLEGE}/students`);
  await signIn(page, ACCOUNTS.super);
  await expect(page).toHaveURL(SUPER);
  await expect(tile(page, 'Total Users')).toHaveText(/[1-9]/);
  const everyone = await tile(page, 'Total Users').textContent();
  await page.getByLabel('University', { exact: true }).selectOption('Lakeview Institute of Technology');
  await expect(tile(page, 'Total Users')).toHaveText(/[1-9]/);
  await expect(tile(page, 'Total Users')).not.toHaveText(everyone);
  await expect(page.getByRole('img', { name: /as a chart/ }).locator('svg')).toHaveCount(2);

  await goTo(page, 'Universities');
  await button(page, 'Add University').click();
  await fillForm(
    page,
    { 'University Name': 'Zenith', 'Email Domain': 'zenith.example', Campus: 'Hill' },
    'Add',
  );
  await page.getByLabel('Edit: Zenith').click();
  await fillForm(page, { 'University Name': 'Zenith College' }, 'Update');
  await page.getByRole('cell', { name: 'zenith.example' }).click();
  await expect(heading(page, 'Zenith College')).toBeVisible();
  await expect(tile(page, 'Total Students')).toHaveText('Total Students 0');
  await page.goBack();
  await remove(page, 'University deleted', 'Zenith College');

  await goTo(page, 'College Admins');
  await decide(page, 'Approve', 'Approved');
  await decide(page, 'Reject', 'Rejected');

  await goTo(page, 'Skills');
  await button(page, 'Add Skill').click();
  await fillForm(page, { 'Skill Name': 'Zither' }, 'Add');
  await page.getByLabel('Edit: Zither').click();
  await fillForm(page, { 'Skill Name': 'Zither tuning' }, 'Update');
  await remove(page, 'Skill deleted', 'Zither tuning');

  await logOut(page);
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.goto(SUPER);
  await expect(page).toHaveURL('/');
});

test('a collegeAdmin’s whole job', async ({ page }) => {
  await page.goto('/');
  await signIn(page, ACCOUNTS.college);
  await expect(tile(page, 'Total Students')).toHaveText(/[1-9]/);

  await goTo(page, 'Students');
  await decide(page, 'Approve', 'Approved');
  await remove(page, 'User deleted');
  await goTo(page, 'Alumni');
  await expect(heading(page, 'Alumni')).toBeVisible();
  await decide(page, 'Reject', 'Rejected');
  await goTo(page, 'Events');
  await showRelated(page, 'Participants', 'Participants List', ['Name', 'Email']);
  await showRelated(page, 'Volunteers', 'Volunteers List', ['Name', 'Email']);
  await decide(page, 'Approve', 'Approved');

  for (const [screen, toast, replies] of [
    ['Forums', 'Forum deleted', 'Forum Replies'],
    ['Alumni Posts', 'Post deleted', 'Alumni Post Replies'],
    ['Rides', 'Ride deleted.'],
    ['Marketplace', 'Item deleted'],
    ['Lost & Found', 'Item deleted'],
  ]) {
    await goTo(page, screen);
    await expect(page).toHaveTitle(`${screen} · Campus Admin`);
    if (replies) await showRelated(page, 'Replies', replies, ['Author', 'Reply', 'Date']);
    await remove(page, toast);
  }

  await goTo(page, 'Anonymous Reports');
  await expect(page.getByText(/^Showing 1 to 10 of \d+ reports$/)).toBeVisible();

  await goTo(page, 'Security Numbers');
  await button(page, 'Add Number').click();
  await fillForm(page, { Title: 'Boathouse', 'Sub Title': 'Night', 'Phone Number': '0110000042' }, 'Add');
  await page.getByLabel('Edit: Boathouse').click();
  await fillForm(page, { 'Phone Number': '+91 90000 00042' }, 'Update');
  await expect(rows(page).filter({ hasText: 'Boathouse' })).toContainText('+91 90000 00042');
  await remove(page, 'Security number deleted', 'Boathouse');
});

test('a profile keeps its new name, picture and skill', async ({ page }) => {
  await visit(page, '/dashboard/profile', ACCOUNTS.super);
  await button(page, 'Edit').click();
  await page.getByLabel('First Name').fill('Zoë');
  const picker = page.waitForEvent('filechooser');
  await button(page, 'Change profile picture').click();
  const buffer = PNG.sync.write(new PNG({ width: 37, height: 37 }));
  await (await picker).setFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await button(page, 'Create New Skill').click();
  await page.getByLabel('New skill name').fill('Bell ringing');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /Bell ringing/ })).toBeVisible();
  await button(page, 'Save').click();
  await expect(button(page, 'Edit')).toBeVisible();

  await page.reload();
  await expect(page.getByText('Bell ringing')).toBeVisible();
  const menuButton = page.getByRole('banner').getByRole('button', { name: /^Zoë/ });
  await expect(menuButton.locator('img')).toHaveJSProperty('naturalWidth', 37);
});

test('the same build works against a server with other reply shapes', async ({ page }) => {
  const api = createFakeApi({
    cap: 7,
    rows: {
      students: students(30),
      rides: [{ _id: 'r', destination: 'Airport', createdBy: 'u1' }],
      'college-admins': students(2),
    },
  });
  await answerWith(page, api);
  await page.goto(`${COLLEGE}/students?page=2`);
  await expect(page.getByText('Showing 11 to 20 of 30 students')).toBeVisible();
  await approveAll(page);
  await expect(dialog(page)).toContainText('30 done, 0 failed, 0 not tried');
  await button(dialog(page), 'Close').click();
  await goTo(page, 'Rides');
  await remove(page, 'Ride deleted.');

  await logOut(page);
  await signIn(page, SUPER_ADMIN.email);
  await expect(tile(page, 'Total Users')).toHaveText('Total Users 7');
  await goTo(page, 'College Admins');
  await decide(page, 'Approve', 'Approved');
});
