import {
  ACCOUNTS,
  button,
  chooseFile,
  COLLEGE,
  csv,
  dialog,
  expect,
  heading,
  signIn,
  studentsWith,
  test,
  visit,
} from './fixtures.ts';

const WATCH = `${COLLEGE}/watch`;
const QUEUE = `${COLLEGE}/review?kind=students`;
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const shows = (scope, text) => expect(scope.getByText(text).first()).toBeVisible();
const automatic = (page) => page.getByLabel('Approve new sign-ups automatically');
const emailsWith = async (page, status) => (await studentsWith(page, status)).map(({ email }) => email);

async function checkRoster(page, emails, name) {
  await page.goto(`${COLLEGE}/students`);
  await button(page, 'Check roster').click();
  await chooseFile(page, csv(['Email', ...emails].join('\n'), name));
}

test('with no account, the dashboard warns and the page says how to get one', async ({ page }) => {
  await visit(page, COLLEGE);
  await page.getByRole('link', { name: /^Nobody would be told/ }).click();
  await shows(page, 'Register a college admin account');
  await expect(button(page, 'Send a test')).toBeDisabled();
  await expect(button(page, 'A report arrives')).toHaveCount(0);
});

test.describe('with the demo’s watch', () => {
  test.use({ watchEvery: 3600 });

  test('a report is counted in the title and mailed, and its link survives signing in', async ({ page }) => {
    await visit(page, WATCH);
    await expect(page).toHaveTitle(/^\(\d+\) /);
    const before = Number(/\d+/.exec(await page.title())[0]);
    await button(page, 'A report arrives').click();
    await expect(page).toHaveTitle(new RegExp(`^\\(${before + 1}\\) `));
    const mail = page.getByRole('listitem').filter({ hasText: /Urgent: .*: 1 new report/ });
    await expect(mail).not.toContainText('roommate');
    await expect(page.getByRole('row', { name: /New reports/ })).toBeVisible();
    await button(page, 'Send a test').click();
    await shows(page, /a test of alerts/);

    const address = await mail.getByRole('link').textContent();
    await page.context().clearCookies();
    await page.goto(address);
    await expect(heading(page, 'Sign in')).toBeVisible();
    await expect(page).not.toHaveTitle(/^\(/);
    await signIn(page, ACCOUNTS.colleague);
    await expect(page.getByRole('link', { name: 'Urgent Worried about my roommate' })).toBeVisible();
    await expect(page).toHaveURL(address);

    await page.getByRole('link', { name: 'Dashboard' }).click();
    await page.getByRole('link', { name: /^1 new report is urgent/ }).click();
    await expect(page.getByRole('link', { name: 'Urgent Worried about my roommate' })).toBeVisible();
  });

  test('each admin chooses for themselves, and the dashboard warns when none is told', async ({ page }) => {
    for (const email of [ACCOUNTS.college, ACCOUNTS.colleague]) {
      await visit(page, COLLEGE, email);
      await page.getByRole('link', { name: /^The watch is on/ }).click();
      await shows(page, `Alerts go to ${email}`);
      await expect(page.getByLabel('Daily digest')).not.toBeChecked();
      await expect(page.getByLabel('At once')).toBeChecked();
      await page.getByLabel('Daily digest').check();
      const saved = page.waitForResponse((reply) => /atOnce/.test(reply.request().postData() ?? ''));
      await page.getByLabel('At once').uncheck();
      await saved;
    }
    await page.goto(COLLEGE);
    await page.getByRole('link', { name: /^Nobody would be told/ }).click();
    await expect(page.getByLabel('Daily digest')).toBeChecked();
    await shows(page, 'No admin has chosen');
  });

  test('a blind watch shows on every screen', async ({ page }) => {
    await page.route('**/journal/watch', async (route) => {
      const { data } = await (await route.fetch()).json();
      await route.fulfill({ json: { data: { ...data, state: 'blind', blindness: 'refused' } } });
    });
    await visit(page, `${COLLEGE}/rides`);
    await expect(page.getByRole('alert')).toContainText('The watch is blind.');
    await link(page, 'See why').click();
    await shows(page, 'refused the watch’s sign-in');
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  test('the returning scammer is known by his leads and his email', async ({ page }) => {
    await visit(page, WATCH);
    await button(page, 'The scammer returns').click();
    await link(page, 'See the post').click();
    await link(page, 'Tablet with pen, must go tonight').click();
    const lead = page.getByRole('listitem').filter({ hasText: 'quickdeal42@okaxis' });
    await shows(lead, 'in 2 deleted posts');
    await expect(lead).not.toContainText('in no other post');
    await link(lead, 'Mini fridge, moving out').click();
    await shows(page, 'Many people are asking');

    await page.goto(`${COLLEGE}/search?q=QuickDeal42@okaxis`);
    const deleted = page.getByRole('group', { name: 'Deleted posts' });
    await expect(deleted.getByRole('link')).toHaveText([
      'Mini fridge, moving out',
      'Gaming console, unopened',
    ]);

    await page.goto(`${QUEUE}&order=newest`);
    await expect(page.getByRole('article')).toContainText(/Same email as a removed account.*Took advances/);
    await checkRoster(page, ['rocky.bedi+new@north.example'], 'roster.csv');
    await shows(page, 'On the roster, but rejected or deleted before');
    await expect(button(dialog(page), 'Approve 0')).toBeDisabled();
  });

  test('a colleague approves by a kept roster in one click, but for a held rejection', async ({ page }) => {
    await visit(page, COLLEGE);
    const listed = (await emailsWith(page, 'pending')).slice(0, 4);
    await checkRoster(page, listed, 'intake.csv');
    await button(page, 'Keep this roster').click();
    await expect(automatic(page)).not.toBeChecked();

    await visit(page, QUEUE, ACCOUNTS.colleague);
    await expect(button(page, 'Approve 4 on the roster')).toBeVisible();
    await expect(page.getByRole('article')).toContainText('On the roster');
    await button(page, 'Reject').click();
    await button(page, 'Approve 3 on the roster').click();
    await expect.poll(() => emailsWith(page, 'approved')).toEqual(expect.arrayContaining(listed.slice(1)));
    await button(dialog(page), 'Close').click();
    await expect(page.getByRole('article')).toContainText('Not on the roster');
    await expect(page.getByRole('button', { name: /^Approve \d/ })).toHaveCount(0);
    expect(await emailsWith(page, 'approved')).not.toContain(listed[0]);
  });

  test('a roster approves once that is confirmed, shows what a new version changes, and goes', async ({
    page,
  }) => {
    await visit(page, WATCH);
    await button(page, 'Keep a sample roster').click();
    await automatic(page).click();
    await expect(dialog(page).getByRole('row', { name: 'sample-roster.csv 10' })).toBeVisible();
    await shows(dialog(page), 'The platform may not verify emails');
    await button(page, 'Switch on').click();
    await expect(automatic(page)).toBeChecked();
    await button(page, 'A student signs up').click();
    await shows(page, 'A student has signed up');
    expect(await emailsWith(page, 'approved')).toContain('anvi.kalsi@north.example');

    await checkRoster(page, ['ira.mazumdar@north.example', 'late@north.example'], 'second.csv');
    await button(page, 'Keep this roster').click();
    await button(page, 'Keep and go on').click();
    await shows(page, 'This roster is kept');
    await shows(page.getByRole('group', { name: 'Added since sample-roster.csv: 1' }), 'late@north.example');
    await shows(page.getByRole('group', { name: 'Approved, and dropped from the roster: 6' }), 'Anvi Kalsi');

    await page.goto(WATCH);
    await page.getByLabel('Ends on').fill('2001-01-01');
    await button(page, 'Save').click();
    await shows(page, 'not in the past');
    await button(page, 'Remove roster').click();
    await button(page, 'Remove').click();
    await expect(button(page, 'Keep a sample roster')).toBeEnabled();
  });
});
