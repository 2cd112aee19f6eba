// What the console costs the platform, counted there. The page's clock and the server's move together.
import { refusal, students, times } from '../support/fakeApi.ts';
import { COLLEGE, expect, rows, visit } from './fixtures.ts';
import { NORA, test as withPlatform } from './platform.ts';

const test = withPlatform.extend({
  /** Lets time pass a step at a time, each with its calls answered. */
  async pass({ page }, provide) {
    const realNow = Date.now;
    let ahead = 0;
    Date.now = () => realNow() + ahead;
    await page.clock.install();
    await page.addInitScript(() => {
      const { fetch } = window;
      window.underWay = 0;
      window.fetch = (...call) => (window.underWay++, fetch(...call).finally(() => window.underWay--));
    });
    await provide(async (seconds, step = 2) => {
      for (let passed = 0; passed < seconds; passed += step) {
        await page.clock.runFor(step * 1000);
        ahead = (await page.evaluate(() => Date.now())) - realNow();
        await expect.poll(() => page.evaluate(() => window.underWay), { intervals: [5] }).toBe(0);
      }
    });
    Date.now = realNow;
  },
});

function fillCampus(api) {
  api.rows.students = students(300);
  api.rows.alumni = times(5, (n) => ({ _id: `a${n}`, firstName: `Alum ${n}`, status: 'Pending' }));
  api.rows.events = times(5, (n) => ({ _id: `e${n}`, title: `Event ${n}`, status: 'Pending' }));
  api.rows['anonymous-reports'] = times(90, (n) => ({ title: `Report ${n}`, createdAt: '2026-03-05' }));
}

async function callsDuring(api, work) {
  const before = api.calls.length;
  await work();
  return api.calls.slice(before).map(({ method, path }) => `${method} ${path}`);
}

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });

/** Of four, while students keep signing up. */
async function busiestMinute(api, pass) {
  const minutes = [];
  for (let minute = 0; minute < 4; minute++) {
    api.rows.students.push({ _id: `late${api.rows.students.length}`, firstName: 'Late', status: 'Pending' });
    minutes.push(await callsDuring(api, () => pass(60, 4)));
  }
  return minutes.sort((one, other) => other.length - one.length)[0];
}

for (const [screen, hasJournal] of [
  ['', true],
  ['/students', true],
  ['/anonymous-reports', true],
  ['/review', true],
  ['/review', false],
]) {
  test.describe(`${COLLEGE}${screen}, journal: ${hasJournal}`, () => {
    test.use({ hasJournal });
    test('an idle tab makes at most 5 calls a minute, and a hidden one 2', async ({ page, api, pass }) => {
      fillCampus(api);
      await visit(page, COLLEGE + screen, NORA);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await pass(10);
      const idle = await busiestMinute(api, pass);
      await hide(page);
      const hidden = await busiestMinute(api, pass);
      expect(idle.length, idle.join('\n')).toBeGreaterThan(0);
      expect(idle.length, idle.join('\n')).toBeLessThanOrEqual(5);
      expect(hidden.length, hidden.join('\n')).toBeLessThanOrEqual(2);
    });
  });
}

for (const hasJournal of [true, false]) {
  test.describe(`journal: ${hasJournal}`, () => {
    test.use({ hasJournal });
    test('100 decisions a second apart cost at most 2.5 calls each', async ({ page, api, pass }) => {
      fillCampus(api);
      await visit(page, `${COLLEGE}/review`, NORA);
      const name = page.getByRole('article').getByRole('heading', { level: 2 });
      await expect(name).toBeVisible();
      const calls = await callsDuring(api, async () => {
        for (let decided = 0; decided < 100; decided++) {
          const shown = await name.textContent();
          await page.keyboard.press('a');
          await expect(name).not.toHaveText(shown);
          await pass(1, 1);
        }
        await pass(15, 1);
      });
      expect(api.writes()).toHaveLength(100);
      expect(calls.length).toBeLessThanOrEqual(250);
    });
  });
}

test('a list that was left alone catches up when the admin is back', async ({ page, api, pass }) => {
  api.rows.students = students(2);
  await visit(page, `${COLLEGE}/students`, NORA);
  await expect(rows(page)).toHaveCount(2);
  await pass(10);
  api.rows.students.push(students(3)[2]);
  await pass(130, 10);
  await expect(rows(page)).toHaveCount(2);
  await page.mouse.move(600, 600);
  await expect(rows(page)).toHaveCount(3);
});

test('a 429 at start-up says until when, shows no sign-in, and is waited out', async ({
  page,
  api,
  pass,
}) => {
  fillCampus(api);
  const lift = api.on(/^GET/, refusal(429, 'Too many', { 'Retry-After': '120' }));
  await visit(page, `${COLLEGE}/students`, NORA);
  await expect(page.getByRole('alert')).toHaveText(/too many requests.* at \d+:\d\d:\d\d/);
  expect(await callsDuring(api, () => pass(90, 30))).toEqual([]);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeHidden();

  lift();
  await pass(30, 30);
  await expect(rows(page)).toHaveCount(10);
  await expect(page.getByText('too many requests')).toBeHidden();
});
