import {
  approveAll,
  button,
  COLLEGE,
  dialog,
  expect,
  heading,
  logOut,
  recordWrites,
  studentsWith,
  test,
  visit,
} from './fixtures.ts';

const APPROVALS = '**/approve-alumni/*';
const countOf = (page, status) =>
  expect.poll(async () => (await studentsWith(page, status)).length, { timeout: 15_000 });

/** Lets `count` approvals through, and hands the rest to `then`. */
async function afterApprovals(page, count, then) {
  let reached;
  const isReached = new Promise((resolve) => (reached = resolve));
  await page.route(APPROVALS, (route) => (count-- > 0 ? route.continue() : (reached(), then(route))));
  return { isReached };
}

test.describe('500 students', () => {
  test.use({ students: 500 });

  test('are approved in three clicks, each written once', async ({ page }) => {
    const writes = recordWrites(page);
    await visit(page, `${COLLEGE}/students`);
    await button(page, 'Select all 500').click();
    await button(page.getByRole('toolbar', { name: '500 selected' }), 'Approve').click();
    await button(page.getByRole('dialog', { name: 'Approve 500 students?' }), 'Approve').click();

    await expect(dialog(page)).toContainText('500 done, 0 failed, 0 not tried', { timeout: 90_000 });
    expect([writes.length, new Set(writes).size]).toEqual([500, 500]);
    await countOf(page, 'approved').toBe(500);
  });
});

test.describe('a job', () => {
  test.use({ students: 40 });

  test('warns of a reload, and is resumed after it in one tab only', async ({ page, context }) => {
    await visit(page, `${COLLEGE}/students`);
    const { isReached } = await afterApprovals(page, 10, () => {});
    await approveAll(page);
    await isReached;
    const other = await context.newPage();
    await other.goto(COLLEGE);
    await expect(other.getByText('Running in another tab')).toBeVisible();
    await expect(button(other, 'Resume')).toBeHidden();
    await countOf(page, 'approved').toBe(10);

    const warning = page.waitForEvent('dialog').then(async (shown) => (await shown.accept(), shown.type()));
    await page.reload();
    expect(await warning).toBe('beforeunload');
    const writes = recordWrites(page);
    await button(other, 'Resume').click();
    await expect(dialog(other)).toContainText('40 done, 0 failed, 0 not tried');
    expect(writes).toHaveLength(30);
    await expect(button(page, 'Resume')).toBeHidden();
  });

  test('runs on in the background, and log-out asks before it stops it', async ({ page }) => {
    await visit(page, `${COLLEGE}/students`);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await afterApprovals(page, 10, (route) => released.then(() => route.continue()));
    await approveAll(page);
    await button(page, 'Run in background').click();
    const bar = page.getByRole('group', { name: 'Approve 40 students' });
    await expect(bar).toContainText(/\d (s|min) left/);

    const question = page
      .waitForEvent('dialog')
      .then(async (shown) => (await shown.dismiss(), shown.message()));
    await logOut(page);
    expect(await question).toContain('A job is still running');
    release();
    await button(bar, 'Show summary').click();
    await expect(dialog(page)).toContainText('40 done, 0 failed, 0 not tried');
  });

  test('stops when the connection is lost, and goes on when asked', async ({ page }) => {
    await visit(page, `${COLLEGE}/students`);
    await afterApprovals(page, 10, (route) => route.abort());
    await approveAll(page);
    await expect(dialog(page)).toContainText('the connection was lost');
    await page.unroute(APPROVALS);
    await button(dialog(page), 'Resume').click();
    await expect(dialog(page)).toContainText('40 done, 0 failed, 0 not tried');
    await countOf(page, 'approved').toBe(40);
  });
});

test.describe('the queue', () => {
  test.use({ students: 70 });
  const current = (page) => page.getByRole('article');

  async function press(page, keys) {
    for (const key of keys) {
      await expect(current(page)).toBeVisible();
      await page.keyboard.press(key);
    }
  }

  test('is worked to empty by keyboard', async ({ page }) => {
    const writes = recordWrites(page);
    await visit(page, COLLEGE);
    await page.getByRole('link', { name: 'Open the queue' }).press('Enter');
    const total = Number((await page.getByText(/\d+ left$/).textContent()).match(/\d+/)[0]);
    expect(total).toBeGreaterThan(70);
    await press(page, `rrrzjk${'a'.repeat(total - 2)}`);
    await expect(page.getByText('All caught up')).toBeVisible();

    await expect(page.getByText('Not yet sent')).toBeHidden();
    await countOf(page, 'approved').toBe(68);
    await countOf(page, 'rejected').toBe(2);
    expect([writes.length, new Set(writes).size]).toEqual([total, total]);
    await expect(page.getByRole('link', { name: 'Review' })).toHaveAccessibleDescription('');
  });

  test('leaves alone what is typed for a search that is still loading', async ({ page }) => {
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.route('**/assets/find-*.js', (route) => arrived.then(() => route.continue()));
    await visit(page, `${COLLEGE}/review`);
    await expect(current(page)).toBeVisible();
    await page.keyboard.press('Control+k');
    await page.keyboard.type('rah');
    arrive();
    await expect(dialog(page).getByRole('combobox')).toBeFocused();
    await page.keyboard.type('ul');
    await expect(dialog(page).getByRole('combobox')).toHaveValue('rahul');
    await expect(page.getByText('Not yet sent')).toBeHidden();
  });

  test('sends every held decision when its tab is closed', async ({ page, context }) => {
    await visit(page, `${COLLEGE}/review`);
    // The page's clock stands still, so that the hold cannot run out first.
    await expect(current(page)).toBeVisible();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
    await press(page, 'a'.repeat(15));
    await expect(button(page, 'Undo (15)')).toBeVisible();
    await page.close({ runBeforeUnload: true });
    await countOf(context, 'approved').toBe(15);
  });

  test('has its held decisions sent before a log-out in another tab', async ({ page, context }) => {
    await visit(page, `${COLLEGE}/review`);
    const other = await context.newPage();
    await other.goto(COLLEGE);
    await press(page, 'aaa');
    await logOut(other);
    await expect(heading(page, 'Sign in')).toBeVisible();
    await visit(page, COLLEGE);
    await countOf(page, 'approved').toBe(3);
  });
});
