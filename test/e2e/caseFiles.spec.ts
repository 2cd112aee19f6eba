import { students } from '../support/fakeApi.ts';
import { button, COLLEGE, expect, heading, rows, test as withDemo, visit } from './fixtures.ts';
import { NORA, test } from './platform.ts';

const CASES = `${COLLEGE}/cases`;
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const asked = (page, name) => page.getByRole('dialog', { name, exact: true });
const timeline = (page) => page.getByRole('list', { name: 'Timeline and notes' });
const start = async (page, data) =>
  (await (await page.request.post('/journal/case-files', { data })).json()).data;
const fileOf = async (page, id) => (await (await page.request.get(`/journal/case-files/${id}`)).json()).data;

async function closeCase(page, outcome) {
  await field(page, 'State').selectOption('Closed');
  await field(asked(page, 'Close this case'), 'Outcome').fill(outcome);
  await button(page, 'Close case').click();
  await expect(asked(page, 'Close this case')).toHaveCount(0);
}

test('a phone call becomes a case, whose printed file has every change and note', async ({ api, page }) => {
  api.rows['security-numbers'] = [
    { _id: 'n1', title: 'Main gate', subTitle: 'Night', number: '020 5550 0100' },
  ];
  await page.addInitScript(
    () => (window.print = () => void (document.body.dataset.printed = document.title)),
  );
  await visit(page, CASES, NORA);
  await button(page, 'New case').click();
  await button(page, 'Start case').click();
  await expect(page.getByRole('alert')).toHaveText('Give the case a title.');
  await field(page, 'Title').fill('A call from a parent');
  await field(page, 'First note (optional)').fill('Her son is <b>afraid</b>');
  await page.reload();
  await field(asked(page, 'New case'), 'Category').selectOption('Ragging');
  await field(asked(page, 'New case'), 'Urgent').check();
  await button(page, 'Start case').click();
  await expect(heading(page, 'A call from a parent')).toBeVisible();
  await expect(page.getByRole('link', { name: '020 5550 0100' })).toHaveAttribute('href', /^tel:/);

  await button(page, 'Withdraw').click();
  await button(asked(page, 'Withdraw this note?'), 'Withdraw').click();
  await expect(timeline(page).locator('s')).toHaveText('Her son is <b>afraid</b>');
  await closeCase(page, 'The warden was told');
  await expect(page.getByText('Call security')).toHaveCount(0);
  await field(page, 'State').selectOption('In progress');
  await expect(timeline(page)).toContainText('Nora Quill reopened the case as In progress');
  for (let note = 1; note <= 30; note++)
    await page.request.post('/journal/notes', {
      data: { resource: 'cases', recordId: '1', text: `नोट ${note}` },
    });

  await button(page, 'Print case file').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', /^Case file \d{4}-0001$/);
  await page.emulateMedia({ media: 'print' });
  const file = page.getByRole('article');
  await expect(file.getByText(/^नोट \d+$/)).toHaveCount(30);
  for (const words of [
    'Outcome: The warden was told',
    'Opened by Nora Quill',
    'printed the case file',
    'Withdrawn',
  ])
    await expect(file).toContainText(words);
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);
});

test('a reply that its author deleted stays in the case, and no picture is fetched', async ({
  api,
  page,
}) => {
  const [createdBy] = students(1);
  const reply = {
    name: 'Student',
    createdBy,
    replyText: 'Come to the roof',
    createdAt: '2026-03-01T20:00:00Z',
  };
  const thread = { _id: 'f1', title: 'First years', content: 'Welcome', createdBy, replies: [reply] };
  api.rows.forums = [thread];
  await visit(page, `${COLLEGE}/forums/f1/show`, NORA);
  await button(page, 'New case from the reply “Come to the roof”').click();
  await button(page, 'Start case').click();
  await expect(heading(page, 'First years')).toBeVisible();

  await page.goto(`${COLLEGE}/forums/f1/show`);
  await button(page, 'New case').click();
  await expect(field(page, 'Put it in').getByRole('option')).toHaveCount(2);
  Object.assign(thread, { forumImage: 'https://pictures.example/roof.png', replies: [] });
  await field(page, 'Put it in').selectOption('1');
  await button(page, 'Add to case').click();
  await expect(page.getByText(/^Added to case/)).toBeVisible();

  await page.goto(`${CASES}/1`);
  const evidence = page.getByRole('list', { name: 'People and evidence' }).getByRole('listitem');
  await expect(evidence.first()).toContainText('Come to the roof');
  await expect(evidence.first()).toContainText('Copy read from the platform');
  await expect(evidence.last()).toContainText('https://pictures.example/roof.png');
  await expect(evidence.getByRole('img')).toHaveCount(0);
});

test('reports join one case, which outlives them and never says so', async ({ api, page }) => {
  // Far from the minute that the timeline will show.
  const minute = String((new Date().getMinutes() + 30) % 60).padStart(2, '0');
  const createdAt = `2026-03-01T02:${minute}:00Z`;
  api.rows['anonymous-reports'] = [
    { _id: 'r1', title: 'Shouting at night', reason: 'In block C', location: 'Hostel', createdAt },
    { _id: 'r2', title: 'Juniors kept awake', reason: 'Until four', location: 'Hostel', createdAt },
  ];
  await visit(page, `${COLLEGE}/anonymous-reports/r1/show`, NORA);
  await field(page, 'Category').selectOption('Ragging');
  await expect(timeline(page)).toContainText('Ragging');
  await page.getByRole('button', { name: /^Next/ }).click();
  await expect(field(page, 'Category')).toHaveValue('');
  await expect(timeline(page)).toHaveCount(0);
  await button(page, 'Join another case').click();
  await field(page, 'Put it in').selectOption('1');
  await button(page, 'Add to case').click();
  await page.getByRole('link', { name: /^Open case/ }).click();

  const main = page.getByRole('main');
  await expect(main).toContainText('Until four');
  await expect(timeline(page)).toContainText('Opened by');
  const before = await main.innerText();
  api.rows['anonymous-reports'] = [];
  await page.reload();
  await expect(main).toHaveText(before, { useInnerText: true });
  expect(before).toContain('Arrived on Mar 1, 2026');
  expect(before).not.toContain(`:${minute}`);
  await expect(main.locator('a[href*="anonymous-reports"]')).toHaveCount(0);
});

test('the cases of a colleague who has gone are handed over, and an export is traced', async ({
  page,
  openColleague,
}) => {
  const omar = await openColleague(CASES);
  await expect(omar.getByText('No cases found')).toBeVisible();
  const admins = (await (await omar.request.get('/journal/admins')).json()).data;
  await start(omar, { title: 'Calm', owner: admins[0].id });
  await start(omar, { title: 'Late', owner: admins[0].id, dueDay: '2020-01-01' });
  await start(omar, { title: 'Pressing', isUrgent: true });
  await start(omar, { title: 'Newest' });
  await omar.close();

  await visit(page, COLLEGE, NORA);
  await page.getByRole('link', { name: /1 urgent, 1 overdue/ }).click();
  await expect(rows(page)).toContainText([/^Pressing/, /^Late.*overdue/, /./, /./]);
  await button(page, 'Colleagues').click();
  await button(page, 'Mark as gone: Omar Quill').click();
  await button(page, 'Mark as gone').click();
  await expect(asked(page, 'Colleagues').getByText('Gone', { exact: true })).toBeVisible();
  await page.getByRole('listitem').filter({ hasText: 'Omar' }).getByRole('link').click();
  await expect(rows(page)).toContainText(['Needs an owner', 'Needs an owner']);
  await button(page, 'Select all 2').click();
  await button(page, 'Reassign').click();
  const reassign = asked(page, 'Reassign 2 cases');
  await expect(reassign.getByRole('option')).toHaveText(['Nobody', 'Nora Quill']);
  await button(reassign, 'Reassign').click();
  await expect(page.getByText('No cases found')).toBeVisible();

  await page.goto(`${CASES}?search=calm`);
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  await expect(page.getByText('Exported 1 case')).toBeVisible();
  expect((await fileOf(page, 1)).events.slice(-2)).toMatchObject([
    { to: { name: 'Nora Quill' } },
    { kind: 'exported' },
  ]);
  expect((await fileOf(page, 2)).events.at(-1).kind).toBe('owner');
  await page.goto(`${COLLEGE}/history`);
  await expect(rows(page).filter({ hasText: 'Omar Quill' })).toContainText('Marked as gone');
});

test('a campus edits its categories', async ({ page }) => {
  await visit(page, CASES, NORA);
  await button(page, 'Categories').click();
  await button(page, 'New category').click();
  await field(page, 'Name').fill('Mess food');
  await field(page, 'Days').fill('2.5');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('a whole number of days from 1 to 365');
  await field(page, 'Days').fill('12');
  await button(page, 'Save').click();
  await button(page, 'Remove Scam').click();
  await button(page, 'Delete').click();
  await expect(asked(page, 'Categories')).toContainText('Mess food12 days');
  await expect(asked(page, 'Categories')).not.toContainText('Scam');
});

test('search finds cases and notes, also on an account that has gone', async ({ page }) => {
  await visit(page, COLLEGE, NORA);
  await start(page, { title: 'The lantern on the roof' });
  await page.request.post('/journal/notes', {
    data: { resource: 'people', recordId: 'u404', text: 'Took a lantern' },
  });
  await page.getByRole('button', { name: /^Search everything/ }).click();
  await page.getByRole('combobox').fill('lantern');
  await expect(page.getByRole('group', { name: 'Cases' })).toContainText('The lantern on the roof');
  await page.getByRole('option', { name: /Took a lantern/ }).click();
  await expect(heading(page, /not found/i)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Took a lantern');

  await page.goto(`${COLLEGE}/search?q=lantern`);
  await expect(page.getByRole('region', { name: 'Notes' })).toContainText('Took a lantern');
  await page.getByRole('link', { name: 'The lantern on the roof' }).click();
  await expect(heading(page, 'The lantern on the roof')).toBeVisible();
});

test('an urgent report offers security at once, and its first change goes through', async ({ api, page }) => {
  api.rows['anonymous-reports'] = [
    { _id: 'r1', title: 'A man with a knife', reason: 'Now', location: 'Gate' },
  ];
  await visit(page, COLLEGE, NORA);
  await page.request.post('/journal/watchlist', { data: { text: 'knife', isUrgent: true } });
  await page.goto(`${COLLEGE}/anonymous-reports/r1/show`);
  await expect(page.getByText('This campus has no security numbers yet.')).toBeVisible();
  await button(page, 'Assign to me').click();
  await expect(timeline(page)).toContainText('Nora Quill gave the case to Nora Quill');
  await expect(field(page, 'Urgent')).toBeChecked();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

withDemo(
  'evidence says what became of each original, and the browser’s own Print is traced',
  async ({ page }) => {
    await visit(page, `${CASES}/1`);
    const evidence = page.getByRole('list', { name: 'People and evidence' }).getByRole('listitem');
    const gone = evidence.filter({ hasText: 'Original gone' });
    await expect(gone).toContainText('We have the room list');
    await expect(gone.getByRole('link')).toHaveCount(0);
    await expect(evidence.filter({ hasText: 'Changed since' })).toContainText(
      /Phones are handed in.*if they feel like it/,
    );

    const prints = timeline(page).getByText('printed the case file');
    const before = await prints.count();
    await page.pdf();
    await expect(prints).toHaveCount(before + 1);

    const deleted = evidence.filter({ hasText: 'Deleted by an admin' });
    await expect(deleted).toContainText('What Priya Menon saw in their browser');
    await deleted.getByRole('link').click();
    await expect(page.getByRole('dialog')).toContainText('Copy of what was deleted');
  },
);

test('a case shows its own category and owner when their lists come late', async ({ page }) => {
  await visit(page, COLLEGE, NORA);
  await start(page, { title: 'On the roof', category: 'ragging' });
  let answer;
  const isDrawn = new Promise((resolve) => (answer = resolve));
  await page.route(/journal\/(admins|case-categories)/, (route) => isDrawn.then(() => route.continue()));
  await page.goto(`${CASES}/1`);
  await expect(field(page, 'Category').getByRole('option')).toHaveText(['Ragging']);
  answer();
  await expect(field(page, 'Category').getByRole('option')).toHaveCount(6);
  await expect(field(page, 'Category')).toHaveValue('ragging');

  await page.goto(`${CASES}/create`);
  await expect(field(asked(page, 'New case'), 'Owner').locator(':checked')).toHaveText('Nora Quill');
});

test('a post that was edited just before it was linked keeps what the admin saw', async ({ api, page }) => {
  api.rows.forums = [{ _id: 'f1', title: 'Tonight', content: 'Come or else', replies: [] }];
  await visit(page, `${COLLEGE}/forums/f1/show`, NORA);
  await button(page, 'New case').click();
  api.rows.forums[0].content = 'All are welcome';
  await button(page, 'Start case').click();
  const evidence = page.getByRole('list', { name: 'People and evidence' });
  await expect(evidence).toContainText(
    /Changed since.*What Nora Quill saw.*Come or else.*read from the platform.*All are welcome/,
  );
});

test('an old report that nobody has touched counts as overdue', async ({ api, page }) => {
  api.rows['anonymous-reports'] = [{ _id: 'r1', title: 'No lights', createdAt: '2020-03-01T02:47:00Z' }];
  await visit(page, COLLEGE, NORA);
  await page.getByRole('link', { name: /0 urgent, 1 overdue 1 is an untouched report/ }).click();
  await expect(page.getByText('1 is overdue.')).toBeVisible();
});

withDemo('a phone shows the whole of “Needs an owner”', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `${CASES}?needsOwner=true`);
  await expect(rows(page).getByText('Needs an owner')).toBeInViewport({ ratio: 1 });
});

test('a report that was joined to a phone call can be taken out, after a question', async ({ api, page }) => {
  api.rows['anonymous-reports'] = [{ _id: 'r1', title: 'No lights', reason: 'On the path' }];
  await visit(page, COLLEGE, NORA);
  await start(page, { title: 'A call' });
  await page.request.put('/journal/case-files/1', { data: { join: { key: 'r1' } } });
  await page.goto(`${CASES}/1`);
  await button(page, 'Take out of this case').click();
  expect((await fileOf(page, 1)).reports).toHaveLength(1);
  await button(page, 'Take out').click();
  await expect(timeline(page)).toContainText('took out the report No lights');
  await expect(page.getByText('On the path')).toHaveCount(0);
});
