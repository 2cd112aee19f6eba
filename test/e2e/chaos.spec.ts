// The console against a server that fails or delays calls at random.
import { students, times } from '../support/fakeApi.ts';
import { finishJob, retryUntil, unleash, unleashOnPlatform } from './chaos.ts';
import {
  button,
  COLLEGE,
  dialog,
  expect,
  goTo,
  heading,
  rows,
  studentsWith,
  SUPER,
  test,
  visit,
} from './fixtures.ts';
import { historyOf, NORA, test as behindProxy } from './platform.ts';

const LISTS = [
  'Students',
  'Events',
  'Forums',
  'Rides',
  'Marketplace',
  'Lost & Found',
  'Anonymous Reports',
  'Alumni',
  'Alumni Posts',
  'Security Numbers',
  'Cases',
];

async function selectAll(page, count) {
  await retryUntil(page, button(page, `Select all ${count}`));
  await expect(async () => {
    await button(page, `Select all ${count}`).click();
    await expect(page.getByRole('toolbar')).toBeVisible({ timeout: 3000 });
  }).toPass();
}

/** Presses `key` on all that the queue offers for now. */
async function workQueue(page, key) {
  await page.evaluate(() =>
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Retry')?.click(),
  );
  while (await page.getByRole('article').isVisible()) await page.keyboard.press(key);
}

test.use({ students: 30 });
test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

test('every screen shows its rows or says that it could not', { tag: '@sweep' }, async ({ page }) => {
  await unleash(page);
  await visit(page, COLLEGE);
  await retryUntil(page, page.getByText('Total Students 30'));
  await goTo(page, 'What is new');
  await retryUntil(page, page.getByText(/^Showing [1-9]/));
  for (const name of LISTS) {
    await goTo(page, name);
    await expect(heading(page, name)).toBeVisible();
    await retryUntil(page, page.getByText(/^Showing 1 to [1-9]/));
    await page.getByRole('columnheader').getByRole('button').first().click();
    await retryUntil(page, page.getByText(/^Showing 1 to [1-9]/));
  }
});

test.describe('the journal’s screens', { tag: '@sweep' }, () => {
  test.use({ students: undefined, watchEvery: 3600 });

  test('each shows what it has, or says that it could not', async ({ page }) => {
    await unleash(page);
    await visit(page, `${COLLEGE}/flagged`);
    await retryUntil(page, page.getByRole('article'));
    await goTo(page, 'Watch');
    await retryUntil(page, page.getByRole('table', { name: 'Entries' }).getByText('pay first'));
    await retryUntil(page, button(page, 'Send a test'));
    await goTo(page, 'Trends');
    await retryUntil(page, page.getByRole('heading', { name: 'Removals by reason' }));
    await visit(page, SUPER);
    await retryUntil(page, rows(page).filter({ hasText: 'North' }).first());
  });

  test('a case gets each note once, however often it is sent', async ({ page }) => {
    await unleash(page);
    await visit(page, `${COLLEGE}/cases/1`);
    const box = page.getByRole('textbox', { name: 'Note' });
    const texts = times(10, (n) => `Chaos note ${n}`);
    for (const text of texts) {
      await retryUntil(page, box);
      await box.fill(text);
      await expect(async () => {
        if (await box.inputValue()) await button(page, 'Add note').click();
        await expect(box).toHaveValue('', { timeout: 2000 });
      }).toPass();
    }
    const { data } = await (await page.request.get('/journal/notes?resource=cases&recordId=1')).json();
    expect(data.map(({ text }) => text).filter((text) => text.startsWith('Chaos'))).toEqual(texts);
  });
});

test('a toast says of each write what is true', { tag: '@sweep' }, async ({ page }) => {
  await unleash(page);
  await visit(page, `${COLLEGE}/students?perPage=25`);
  await retryUntil(page, page.getByText(/^Showing/));
  for (const { email } of (await studentsWith(page, 'pending')).slice(0, 15)) {
    await rows(page).filter({ hasText: email }).getByRole('combobox').selectOption('Approve');
    const words = await page
      .getByText(/^(Status updated|Chaos refused|Nothing was sent.*|The outcome is unknown.*)$/)
      .and(page.locator('body > [aria-live] *'))
      .last()
      .textContent();
    const isApproved = (await studentsWith(page, 'approved')).some((student) => student.email === email);
    if (!words.includes('unknown')) expect(isApproved).toBe(words === 'Status updated');
    await button(page, 'Dismiss').click();
  }
});

test(
  'a job gets every row written once, however often it is taken up again',
  { tag: '@sweep' },
  async ({ page }) => {
    test.slow();
    const written = await unleash(page);
    await visit(page, `${COLLEGE}/students`);
    await selectAll(page, 30);
    await button(page.getByRole('toolbar'), 'Approve').click();
    await button(dialog(page), 'Approve').click();
    const countDone = async () => (await studentsWith(page, 'approved')).length;
    expect(await finishJob(page, 30, countDone)).toEqual({ done: 30, skipped: 0 });
    expect([written.length, new Set(written).size]).toEqual([30, 30]);
  },
);

test('the queue loses no decision, and sends none twice', { tag: '@sweep' }, async ({ page }) => {
  test.slow();
  const written = await unleash(page);
  await visit(page, `${COLLEGE}/review?kind=students`);
  await expect(async () => {
    await workQueue(page, 'a');
    expect(await studentsWith(page, 'approved')).toHaveLength(30);
  }).toPass({ intervals: [500] });
  expect([written.length, new Set(written).size]).toEqual([30, 30]);
});

// The rule: no false success, no row written twice, no colleague overwritten unawares, and a history that agrees
// with the platform. Nobody here ever chooses to override, so a second write to a row breaks it.
behindProxy.describe(
  'two admins at once, through the proxy, with faults on both sides of it',
  { tag: '@sweep' },
  () => {
    const test = behindProxy;
    const SHARE = 0.12;
    const CHANGES = { approve: 'approved', reject: 'rejected', delete: 'deleted' };
    let omar, written;

    test.slow();
    test.beforeEach(async ({ page, api, openColleague }) => {
      omar = await openColleague('/dashboard/profile');
      await visit(page, '/dashboard/profile', NORA);
      await unleash(page, { share: SHARE, place: ' Nora' });
      await unleash(omar, { share: SHARE, place: ' Omar' });
      written = unleashOnPlatform(api, SHARE);
    });
    test.afterEach(() => omar.unrouteAll({ behavior: 'ignoreErrors' }));

    /** An admin may count a row as done only if it is as they wanted. */
    const counting =
      (...changes) =>
      () =>
        written.filter(({ change }) => changes.includes(change)).length;

    async function expectTheRule(page, ids) {
      expect(written.map(({ id }) => id).sort()).toEqual(ids.toSorted());

      const writes = written.map(({ by, id, change }) => `${by} ${change} ${id}`);
      const history = await historyOf(page);
      const entries = (...outcomes) =>
        history
          .filter(({ outcome }) => outcomes.includes(outcome))
          .map(({ admin, action, recordId }) => `${admin.id} ${CHANGES[action]} ${recordId}`);
      expect(writes).toEqual(expect.arrayContaining(entries('done')));
      expect(entries('done', 'unknown')).toEqual(expect.arrayContaining(writes));
      expect(new Set(entries('done')).size).toBe(entries('done').length);
    }

    test('one approves and the other rejects the same students', async ({ page, api }) => {
      api.rows.students = students(16);
      const sides = [
        [page, 'Approve', 'approved'],
        [omar, 'Reject', 'rejected'],
      ];
      for (const [one, action] of sides) {
        await one.goto(`${COLLEGE}/students`);
        await selectAll(one, 16);
        await button(one.getByRole('toolbar'), action).click();
      }

      await Promise.all(
        sides.map(async ([one, action, status]) => {
          await button(dialog(one), action).click();
          const { done } = await finishJob(one, 16, counting(status));
          expect(done).toBe(counting(status)());
        }),
      );
      await expectTheRule(
        page,
        students(16).map(({ _id }) => _id),
      );
    });

    test('one clears a scam from search, and the other from its author’s page', async ({ page, api }) => {
      const [scammer, bystander] = (api.rows.students = students(2, { status: 'Approved' }));
      const scams = (list, fields) =>
        times(3, (n) => ({ _id: `${list}${n}`, createdBy: scammer, ...fields }));
      api.rows.rides = scams('ride', { destination: 'Airport', contact: '+91 90000-00042' });
      api.rows.marketplace = scams('item', { title: 'Laptop', description: 'Call 09000000042' });
      api.rows.forums = [
        ...scams('forum', { title: 'Room', content: 'Ring 90000 00042' }),
        { _id: 'honest', title: 'Chess', createdBy: bystander },
      ];
      const posts = ['ride', 'item', 'forum'].flatMap((list) => scams(list).map(({ _id }) => _id));

      await page.goto(`${COLLEGE}/search?q=9000000042`);
      await selectAll(page, 9);
      await button(page.getByRole('toolbar'), 'Delete').click();
      await omar.goto(`${COLLEGE}/people/${scammer._id}`);
      await retryUntil(omar, omar.getByText(/^9 posts/));
      await retryUntil(omar, button(omar, 'Reject account'));
      await button(omar, 'Remove what they posted').click();
      await dialog(omar).getByLabel('Reject the account').check();

      await Promise.all(
        [
          [page, 9],
          [omar, 10],
        ].map(async ([one, total]) => {
          await dialog(one).getByRole('button').last().click();
          await finishJob(one, total, counting('deleted', 'rejected'));
        }),
      );
      await expectTheRule(page, [...posts, scammer._id]);
    });

    test('both work one queue, and History shows what they did', async ({ page, api }) => {
      api.rows.students = students(12);
      await Promise.all([page, omar].map((one) => one.goto(`${COLLEGE}/review?kind=students`)));
      await expect(async () => {
        await Promise.all([workQueue(page, 'a'), workQueue(omar, 'r')]);
        expect(api.rows.students.filter(({ status }) => status === 'Pending')).toEqual([]);
      }).toPass({ intervals: [500] });
      for (const one of [page, omar]) await expect(one.getByText('Not yet sent')).toBeHidden();
      await expectTheRule(
        page,
        students(12).map(({ _id }) => _id),
      );

      await page.goto(`${COLLEGE}/history?perPage=100`);
      await retryUntil(page, page.getByText(/^Showing/));
      for (const { lastName } of api.rows.students)
        await expect(
          rows(page)
            .filter({ hasText: `Student ${lastName}` })
            .first(),
        ).toBeVisible();
    });
  },
);
