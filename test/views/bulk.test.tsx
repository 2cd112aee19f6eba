import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { COLLEGE_ADMIN, gate, json, OTHER_ADMIN, refusal, students, times } from '../support/fakeApi.ts';
import { expectLogged } from '../support/strictConsole.ts';
import { click, COLLEGE, dialog, fill, openAt, reopen, rowOf, signIn, user } from './open.ts';

const STUDENTS = `${COLLEGE}/students`;
const written = (api) => api.writes().map(({ path }) => path.split('/').at(-1));
const storedJobs = () => Object.keys(localStorage).filter((key) => key.includes('.jobs.'));

async function selectAllAnd(action, count) {
  await user.click(await screen.findByText(`Select all ${count}`));
  await click(action, 'button', within(await screen.findByRole('toolbar', { name: `${count} selected` })));
  return dialog(/\?$/);
}

test.each([
  [false, ['s1', 's2']],
  [true, ['s1', 's2', 's4']],
])('decided rows are left alone unless the box is ticked (%s)', async (isTicked, ids) => {
  const rows = students(4);
  [rows[2].status, rows[3].status] = ['approved', 'rejected'];
  const api = openAt(STUDENTS, { rows: { students: rows } });
  const confirmation = await selectAllAnd('Approve', 4);
  expect(confirmation.getByText('You selected 4 students: 2 pending, 1 approved, 1 rejected.')).toBeVisible();
  if (isTicked) await user.click(confirmation.getByRole('checkbox'));
  await click('Approve', 'button', confirmation);
  await screen.findByText(`${ids.length} done, 0 failed, 0 not tried`);
  expect(written(api)).toEqual(ids);
});

test('select all trusts its own read over an older, sorted list', async () => {
  const api = openAt(`${STUDENTS}?sort=email&order=ASC`, { rows: { students: students(3) } });
  await screen.findByText('Student 001');
  api.rows.students[0].status = 'rejected';
  const confirmation = await selectAllAnd('Approve', 3);
  expect(confirmation.getByText('You selected 3 students: 2 pending, 1 rejected.')).toBeVisible();
});

test('a row that someone decides after it was ticked is not deleted, though the list has shown the change', async () => {
  const api = openAt(STUDENTS, { rows: { students: students(2) } });
  await user.click(await screen.findByLabelText('Select this page', { selector: ':enabled' }));
  api.rows.students[0].status = 'approved';
  window.dispatchEvent(new Event('focus'));
  await screen.findByText('Approved', { selector: 'td *' });
  await click('Delete', 'button', within(screen.getByRole('toolbar')));
  await click('Delete', 'button', within(await screen.findByRole('dialog')));
  await screen.findByText(/^1 done/);
  expect(written(api)).toEqual(['s2']);
});

test('the rows are fixed before the first write, on a server that caps its pages', async () => {
  const api = openAt(`${STUDENTS}?status=pending`, { rows: { students: students(45) }, cap: 10 });
  await click('Reject', 'button', await selectAllAnd('Reject', 45));
  await screen.findByText('45 done, 0 failed, 0 not tried');
  await screen.findByText('No students found');
  expect(written(api).sort()).toEqual(times(45, (n) => `s${n}`).sort());
  const reloads = api.calls
    .slice(api.calls.indexOf(api.writes()[0]))
    .filter(({ query }) => query.limit === '10' && query.status);
  expect(reloads).toHaveLength(1);
});

test('changing the search drops the selection, and paging does not', async () => {
  openAt(STUDENTS, { rows: { students: students(12) } });
  await user.click(await screen.findByLabelText('Select Student 001'));
  await user.click(screen.getByLabelText('Next page'));
  await user.click(await screen.findByLabelText('Select Student 011'));
  expect(screen.getByRole('toolbar')).toHaveAccessibleName('2 selected');
  await fill('Search by name or email', 's00');
  await screen.findByText('Select all 9');
  expect(screen.queryByRole('toolbar')).toBeNull();
});

test('deleting more than 10 lists them and needs the count typed', async () => {
  const api = openAt(`${COLLEGE}/forums`, {
    rows: { forums: times(11, (n) => ({ _id: n, title: `Topic ${n}` })) },
  });
  const confirmation = await selectAllAnd('Delete', 11);
  expect(confirmation.getAllByText(/^Topic/)).toHaveLength(11);
  await user.type(confirmation.getByLabelText('Type 11 to confirm'), '1{Enter}');
  expect([confirmation.getByText('Delete').disabled, api.writes()]).toEqual([true, []]);
  await user.keyboard('1{Enter}');
  await screen.findByText('11 done, 0 failed, 0 not tried');
});

test('a job on students stops when its first success changed nothing', async () => {
  const api = openAt(STUDENTS, { rows: { students: students(9) } }, (api) =>
    api.on(/^PUT/, () => json({ message: 'Fine' })),
  );
  await click('Approve', 'button', await selectAllAnd('Approve', 9));
  await screen.findByText('0 done, 1 failed, 8 not tried');
  expect(written(api)).toEqual(['s1']);
});

test('each failure is named with the server’s message, and can be retried', async () => {
  const api = openAt(STUDENTS, { rows: { students: students(5) } }, (api) =>
    api.on(/^PUT.*s3$/, refusal(409, 'On hold'), 1),
  );
  await click('Approve', 'button', await selectAllAnd('Approve', 5));
  await screen.findByText('4 done, 1 failed, 0 not tried');
  expect(screen.getByText('On hold').closest('tr')).toHaveTextContent('Student 003');
  await click('Retry failed');
  await screen.findByText('5 done, 0 failed, 0 not tried');
  expect([written(api).slice(5), storedJobs()]).toEqual([['s3'], []]);
});

async function expireMidJob() {
  const api = openAt(STUDENTS, { rows: { students: students(9) } });
  api.on(/^PUT.*s3$/, (_call, next) => ((api.user = null), next()), 1);
  await click('Approve', 'button', await selectAllAnd('Approve', 9));
  await screen.findByRole('heading', { name: 'Sign in' });
  return api;
}

test('a job outlives an expired session as ids, and skips what was decided meanwhile', async () => {
  const api = await expireMidJob();
  expect(localStorage.getItem(storedJobs()[0])).not.toMatch(/Student|@/);
  api.rows.students[8].status = 'rejected';
  reopen('/', api);
  await signIn(COLLEGE_ADMIN);
  await click('Resume');
  await screen.findByText(/^8 done, 0 failed, 0 not tried, 1 skipped/);
  expect(api.rows.students.map(({ status }) => status)).toEqual([...Array(8).fill('approved'), 'rejected']);
});

test('a job is not offered to another admin, and log-out erases it', async () => {
  const logOut = async (name) => {
    await click(name);
    await click('Log out', 'menuitem');
  };
  const api = await expireMidJob();
  await signIn(OTHER_ADMIN);
  await screen.findByRole('heading', { name: 'Analytics' });
  expect(screen.queryByText('Resume')).toBeNull();
  await logOut('Omar Quill');
  await signIn(COLLEGE_ADMIN);
  await screen.findByText('Resume');
  await logOut('Nora Quill');
  await waitFor(() => expect(storedJobs()).toEqual([]));
  expect(api.writes().filter(({ as }) => as === OTHER_ADMIN._id)).toEqual([]);
});

test('a job of release 1.0 is resumed', async () => {
  const job = { key: 'old', resource: 'students', action: 'rejected', done: 3, skipped: 0 };
  const left = { left: [['pending', ['s1', 's2', 's3']]], unsure: ['s1'] };
  localStorage.setItem('RaStore.campus-admin.admin-1.jobs.old', JSON.stringify({ ...job, ...left }));
  const rows = students(3);
  [rows[0].status, rows[1].status] = ['rejected', 'approved'];
  const api = openAt(`${COLLEGE}/rides`, { rows: { students: rows } });
  await screen.findByText(/Reject 6 students, with 3 left/);
  await click('Resume');
  await screen.findByText(/^5 done, 0 failed, 0 not tried, 1 skipped/);
  expect(screen.getByText('Someone else approved it meanwhile.').closest('tr')).toHaveTextContent(
    'Student 002',
  );
  expect([written(api), storedJobs()]).toEqual([['s3'], []]);
});

test('a job goes on in the background with a full store, and shows a failure at once', async () => {
  const slow = gate();
  const api = openAt(STUDENTS, { rows: { students: students(5) } });
  api.on(/^PUT.*s5$/, slow.hold);
  api.on(/^PUT.*s3$/, refusal(409, 'On hold'));
  const confirmation = await selectAllAnd('Approve', 5);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await click('Approve', 'button', confirmation);
  await user.click(await screen.findByText('Run in background'));
  await click('Rides', 'link');
  await screen.findByText('No ride found');
  const bar = within(screen.getByRole('group', { name: 'Approve 5 students' }));
  await bar.findByText('1 failed');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Approve 5 students: not everything went through',
  );
  await waitFor(() => expect(bar.getByRole('progressbar')).toHaveAttribute('value', '4'));
  slow.open();
  await click('Show summary', 'button', bar);
  expect((await dialog('Approve 5 students')).getByText('On hold')).toBeVisible();
  expectLogged(/^Could not write to the browser’s store/);
});

test('a double click on Stop leaves the account open', async () => {
  const slow = gate();
  const api = openAt(STUDENTS, { rows: { students: students(3) } }, (api) => api.on(/^PUT/, slow.hold));
  await click('Approve', 'button', await selectAllAnd('Approve', 3));
  await waitFor(() => expect(written(api)).toEqual(['s1']));
  fireEvent.click(screen.getByText('Stop'), { detail: 1 });
  slow.open();
  fireEvent.click(await screen.findByText('Close'), { detail: 2 });
  expect(screen.getByRole('dialog')).toHaveTextContent('2 not tried');
});

test('a selection with nothing to delete does not ask to delete 0', async () => {
  openAt(STUDENTS, { rows: { students: students(2, { status: 'approved' }) } });
  await user.click(await screen.findByText('Select all 2'));
  await click('Delete', 'button', within(await screen.findByRole('toolbar')));
  await user.click((await dialog('Nothing to delete yet')).getByRole('checkbox'));
  await dialog('Delete 2 students?');
});

test('a row that a colleague has decided is skipped, shown as it is, and can be overridden', async () => {
  const api = openAt(STUDENTS, { rows: { students: students(1) } });
  const status = await screen.findByLabelText('Change status: Student 001');
  api.rows.students[0].status = 'rejected';
  await user.selectOptions(status, 'Approve');
  await screen.findByText('Skipped Student 001. Someone else rejected it meanwhile.');
  await (await rowOf('Student 001')).findByText('Rejected');
  await click('Approve anyway');
  await (await rowOf('Student 001')).findByText('Approved');
});

test('select all can be cancelled', async () => {
  openAt(STUDENTS, { rows: { students: students(45) } }, (api) => api.on(/page=2&limit=40/, gate().hold));
  await user.click(await screen.findByText('Select all 45'));
  await screen.findByText('Read 40 of 45 rows');
  await click('Cancel');
  await screen.findByText('Select all 45');
  expect(screen.queryByRole('toolbar')).toBeNull();
});

test('an author is matched by id or email, never by name', async () => {
  const authors = [
    { _id: 'u1', email: 'sam@x.example' },
    'u1',
    { email: 'SAM@x.example' },
    { _id: 'u2' },
    null,
  ];
  const forums = authors.map((who, n) => ({
    _id: n,
    title: `Topic ${n}`,
    createdBy: typeof who === 'object' && who ? { firstName: 'Sam', ...who } : who,
  }));
  openAt(`${COLLEGE}/forums`, { rows: { forums } });
  await click('Topic 0', 'link');
  await click('Select all by this author');
  await screen.findByRole('toolbar', { name: '3 selected' });
  expect(times(5, (n) => screen.getByLabelText(`Select Topic ${n - 1}`).checked)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('reports have no bulk actions and no author', async () => {
  const report = { title: 'Row', createdBy: { _id: 'u', firstName: 'Sam' } };
  openAt(`${COLLEGE}/anonymous-reports`, { rows: { 'anonymous-reports': [report] } });
  await click('Row', 'link');
  expect(await screen.findByRole('dialog')).not.toHaveTextContent(/Sam|author/);
  expect(screen.queryByText(/Select all/)).toBeNull();
});

test('deleting a selection says why decided rows are left out, and how to include them', async () => {
  const rows = students(5, { status: 'approved' });
  rows[0].status = 'pending';
  openAt(STUDENTS, { rows: { students: rows } });
  const confirmation = await selectAllAnd('Delete', 5);
  const why = confirmation.getByText(/^4 are left out, because they have already been approved or rejected/);
  expect(why).toHaveTextContent('To include them, tick the box below.');
  await user.click(confirmation.getByLabelText('Also delete the 4 already decided'));
  await dialog('Delete 5 students?');
  expect(why).not.toBeInTheDocument();
});
