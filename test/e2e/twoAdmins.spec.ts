// The main jobs against a platform that is not the demo, through the proxy, with a colleague at work.
import { COLLEGE_ADMIN, OTHER_ADMIN, REPORT_AUTHOR, students, times } from '../support/fakeApi.ts';
import {
  approveAll,
  button,
  chooseFile,
  COLLEGE,
  csv,
  dialog,
  expect,
  goTo,
  rows,
  visit,
} from './fixtures.ts';
import { historyOf, NORA, test } from './platform.ts';

const statusBox = (page, text) => rows(page).filter({ hasText: text }).getByRole('combobox');
const shown = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const idOf = ({ path }) => path.split('/').at(-1);

async function expectAccount(page, account) {
  await expect(dialog(page).last()).toContainText(account);
  await button(dialog(page).last(), 'Close').click();
}

for (const hasJournal of [false, true]) {
  test.describe(hasJournal ? 'with the journal' : 'without the journal', () => {
    test.use({ hasJournal, cap: 7 });

    test('neither admin undoes the other’s decision or edit', async ({ page, api, openColleague }) => {
      api.rows.students = students(9);
      // A search reads this as a regular expression, and does not find it.
      api.rows.students[0].email = 'a+cs@north.example';
      api.rows.events = times(2, (n) => ({ _id: `e${n}`, title: `Fair ${n}`, status: 'Pending' }));
      api.rows['security-numbers'] = [{ _id: 'n1', title: 'Gate', subTitle: 'Night', number: '100' }];
      await visit(page, `${COLLEGE}/students`, NORA);
      const omar = await openColleague(`${COLLEGE}/students`);

      await test.step('a bulk delete spares the student who has been approved', async () => {
        await button(page, 'Select all 9').click();
        await button(page.getByRole('toolbar'), 'Delete').click();
        await expect(dialog(page)).toContainText('Delete 9 students?');
        await statusBox(omar, 'a+cs@').selectOption('Approve');
        await shown(omar, 'Status updated');
        await button(dialog(page), 'Delete').click();
        await expectAccount(page, '8 done, 0 failed, 0 not tried, 1 skipped');
        expect(api.rows.students).toMatchObject([{ _id: 's1', status: 'approved' }]);
      });

      await test.step('a key in the queue does not reverse a rejection', async () => {
        await page.goto(`${COLLEGE}/review?kind=events`);
        await goTo(omar, 'Events');
        const [title] = /Fair \d/.exec(await page.getByRole('article').innerText());
        // Nora hears nothing of it before her key.
        await page.route('**/journal/live', (route) => route.abort());
        await statusBox(omar, title).selectOption('Reject');
        await expect
          .poll(() => api.rows.events.find((event) => event.title === title).status)
          .toBe('rejected');
        await page.keyboard.press('a');
        await shown(page, hasJournal ? /Omar Quill rejected it/ : /Someone else rejected it/);
      });

      await test.step('an edit of the title keeps the new phone number', async () => {
        for (const one of [page, omar]) {
          await goTo(one, 'Security Numbers');
          await one.getByLabel('Edit: Gate').click();
        }
        for (const [one, label, value] of [
          [omar, 'Phone Number', '112'],
          [page, 'Title', 'Main Gate'],
        ]) {
          await dialog(one).getByLabel(label, { exact: true }).fill(value);
          await button(dialog(one), 'Update').click();
          // The journal refuses any write on a row that a colleague has changed, until the admin has seen that.
          if (hasJournal && one === page) await button(dialog(page), 'Save anyway').click();
          await expect(dialog(one)).toBeHidden();
        }
        expect(api.rows['security-numbers']).toMatchObject([{ title: 'Main Gate', number: '112' }]);
      });

      const writesBy = ({ _id }) =>
        api
          .writes()
          .filter(({ as }) => as === _id)
          .map(idOf)
          .sort();
      expect(writesBy(OTHER_ADMIN)).toEqual([expect.stringMatching(/^e/), 'n1', 's1']);
      expect(writesBy(COLLEGE_ADMIN)).toEqual(['n1', ...times(8, (n) => `s${n + 1}`)]);
      if (hasJournal) {
        const entries = await historyOf(page);
        const ofEdit = entries.filter(({ recordId }) => recordId === 'n1').map(({ outcome }) => outcome);
        expect(ofEdit).toEqual(['done', 'refused', 'done']);
        const done = entries.filter(({ outcome }) => outcome !== 'refused');
        const recorded = done.map(({ admin, recordId }) => `${admin.id} ${recordId}`);
        expect(recorded.sort()).toEqual(
          api
            .writes()
            .map((call) => `${call.as} ${idOf(call)}`)
            .sort(),
        );
      }
    });

    test('one admin’s jobs are not misled by the platform’s habits', async ({ page, api }) => {
      api.rows.students = students(30);
      api.rows.rides = [{ _id: 'r1', destination: 'Airport', contact: '+91 90000-00042' }];
      api.rows.marketplace = [{ _id: 'm1', title: 'Laptop', description: 'Call 09000000042' }];
      api.rows['anonymous-reports'] = [{ title: 'Dark path', reason: 'No lights' }];
      await visit(page, `${COLLEGE}/students`, NORA);

      await test.step('a roster approves those on it', async () => {
        await button(page, 'Check roster').click();
        await chooseFile(page, csv(['Email', ...students(5).map(({ email }) => email)].join('\n')));
        await button(page, 'Approve 5').click();
        await expectAccount(page, '5 done, 0 failed, 0 not tried');
      });

      await test.step('a job stops while the platform is down, and resumes', async () => {
        await page.goto(`${COLLEGE}/students?status=pending`);
        let left = 3;
        const bringBack = api.on(/^PUT/, (_call, next) =>
          left-- > 0 ? next() : Promise.reject(new Error('Down')),
        );
        await approveAll(page);
        await expect(dialog(page)).toContainText(/3 done, \d+ failed, (\d+ unknown, )?[1-9]\d* not tried/);
        bringBack();
        await button(dialog(page), 'Resume').click();
        await expect(dialog(page)).toContainText(' 0 not tried');
        const retry = dialog(page).getByRole('button', { name: /^(Retry failed|Check and retry)$/ });
        if (await retry.isVisible()) await retry.click();
        await expectAccount(page, '25 done, 0 failed, 0 not tried');
        expect(api.rows.students.filter(({ status }) => status !== 'approved')).toEqual([]);
      });

      await test.step('a delete on a route that is missing is a failure', async () => {
        api.on(/^DELETE \/ride/, () => api.fetch('/api/ride/missing'));
        await page.goto(`${COLLEGE}/search?q=90000+00042`);
        await button(page, 'Select all 2').click();
        await button(page.getByRole('toolbar'), 'Delete').click();
        await button(dialog(page), 'Delete').click();
        await expectAccount(page, '1 done, 1 failed, 0 not tried');
        expect([api.rows.marketplace.length, api.rows.rides.length]).toEqual([0, 1]);
      });

      await test.step('a report’s author does not reach the browser', async () => {
        const reply = page.waitForResponse(/\/reports\?/);
        await page.goto(`${COLLEGE}/anonymous-reports`);
        await shown(page, 'Dark path');
        expect(await (await reply).text()).not.toContain(REPORT_AUTHOR._id);
      });

      await test.step('a profile without skills is saved', async () => {
        await page.goto('/dashboard/profile');
        await button(page, 'Edit').click();
        await page.getByLabel('Last Name').fill('Reed');
        await button(page, 'Save').click();
        await shown(page, 'Profile saved');
        expect(api.accounts[0].lastName).toBe('Reed');
      });
    });
  });
}
