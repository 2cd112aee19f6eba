import { setTimeout as sleep } from 'node:timers/promises';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { PAINTED_AFTER_MS } from '../../src/hooks/useLagging.ts';
import { gate, noNetwork, refusal, students, SUPER_ADMIN } from '../support/fakeApi.ts';
import { expectLogged } from '../support/strictConsole.ts';
import { click, COLLEGE, dialog, openAt, reopen, SUPER, user } from './open.ts';

const REVIEW = `${COLLEGE}/review`;
const showing = (name) => screen.findByRole('article', { name });
const sent = (api) => api.writes().map(({ path, body }) => `${path.split('/').at(-1)} ${body.status}`);
const closeTab = () => window.dispatchEvent(new Event('pagehide'));
const refocus = () => window.dispatchEvent(new Event('focus'));

async function openQueue(rows, prepare?) {
  const api = openAt(REVIEW, { rows }, prepare);
  await showing('Student 001');
  return api;
}

test('keys decide, move and undo, and nothing is sent while it is held', async () => {
  const api = await openQueue({ students: students(5) });
  await user.keyboard('arjk');
  await showing('Student 003');
  const held = await screen.findByRole('region', { name: 'Not yet sent' });
  await waitFor(() => expect(held).toHaveTextContent('Student 002RejectStudent 001Approve'));
  await user.keyboard('zz');
  await showing('Student 001');
  await user.keyboard('r');
  await click('Approve');
  expect(api.writes()).toEqual([]);
  closeTab();
  expect(sent(api)).toEqual(['s1 rejected', 's2 approved']);
  expect(api.writes().every(({ keepalive }) => keepalive)).toBe(true);
});

test('an item that was just decided cannot be brought back from a list that is a moment behind', async () => {
  const api = await openQueue({ students: students(4) });
  const second = await screen.findByRole('button', { name: /Student 002/ });
  // The list is not behind until it has once caught up with the loaded queue.
  await act(() => sleep(2 * PAINTED_AFTER_MS));
  fireEvent.keyDown(document.body, { key: 'a' });
  fireEvent.keyDown(document.body, { key: 'a' });
  expect(second).toBeInTheDocument();
  fireEvent.click(second);
  fireEvent.keyDown(document.body, { key: 'r' });
  await showing('Student 004');
  closeTab();
  expect(sent(api)).toEqual(['s1 approved', 's2 approved', 's3 rejected']);
});

test('a key that is held down, comes with Ctrl, is under a dialog or is switched off decides nothing', async () => {
  const api = await openQueue({ students: students(3) });
  fireEvent.keyDown(document.body, { key: 'a', repeat: true });
  await user.keyboard('{Control>}a{/Control}?');
  await dialog('Keyboard shortcuts');
  await user.keyboard('a{Escape}');
  await click('Shortcut keys', 'switch');
  await user.keyboard('a');
  closeTab();
  expect(api.writes()).toEqual([]);
});

test('a full browser store holds no decision back', async () => {
  const api = await openQueue({ students: students(3) });
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await user.keyboard('ar');
  closeTab();
  expect(sent(api)).toEqual(['s1 approved', 's2 rejected']);
  expectLogged(/^Could not write to the browser’s store/);
});

test('a double click decides one item', async () => {
  const api = await openQueue({ students: students(3) });
  await user.dblClick(screen.getByRole('button', { name: 'Approve' }));
  closeTab();
  expect(sent(api)).toEqual(['s1 approved']);
});

test('leaving the screen sends what is held, and log-out waits for it', async () => {
  const slow = gate();
  const api = await openQueue({ students: students(3) }, (api) => api.on(/^PUT/, slow.hold));
  await user.keyboard('a');
  await click('Rides', 'link');
  await waitFor(() => expect(sent(api)).toEqual(['s1 approved']));
  await click('Nora Quill');
  await click('Log out', 'menuitem');
  await screen.findByText('Logging out…');
  expect(api.user).not.toBeNull();
  slow.open();
  await screen.findByRole('heading', { name: 'Sign in' });
  expect(api.rows.students[0].status).toBe('approved');
});

test('a refused decision comes back next, with the server’s message', async () => {
  await openQueue({ students: students(3) }, (api) => api.on(/^PUT/, refusal(409, 'Fees are unpaid')));
  await user.keyboard('a');
  closeTab();
  expect(await screen.findByRole('alert')).toHaveTextContent('Student 001: Fees are unpaid');
  await showing('Student 002');
  await user.keyboard('j');
  expect(await showing('Student 001')).toHaveTextContent('Fees are unpaid');
});

test('decisions whose reply was never seen are checked on the next visit', async () => {
  const never = new Promise(() => {});
  const api = await openQueue({ students: students(3) }, (api) => {
    api.on(/^PUT.*s1$/, (_call, next) => (next(), never));
    api.on(/^PUT.*s2$/, () => never);
  });
  await user.keyboard('aa');
  closeTab();
  reopen(REVIEW, api);
  expect(await showing('Student 002')).toHaveTextContent('Your decision was not saved');
  await screen.findByText('2 left');
  expect(api.writes()).toHaveLength(2);
});

test('a decision that is lost on the way is called unknown, and then comes back', async () => {
  await openQueue({ students: students(1) }, (api) => api.on(/^PUT/, noNetwork));
  await user.keyboard('a');
  closeTab();
  expect(await screen.findByRole('alert')).toHaveTextContent('The outcome is unknown');
  expect(await showing('Student 001')).toHaveTextContent('not saved');
});

test('a refresh drops what a colleague decided, but never swaps the current item', async () => {
  const api = await openQueue({ students: students(4) });
  api.rows.students[0].status = api.rows.students[1].status = 'approved';
  refocus();
  expect(await within(await showing('Student 001')).findByRole('status')).toHaveTextContent('Someone else');
  await user.keyboard('jk');
  await showing('Student 003');
});

test('a card that a colleague has decided says so, and only a button overrides it', async () => {
  const api = await openQueue({ students: students(3) });
  api.rows.students[0].status = 'Rejected';
  refocus();
  const card = within(await showing('Student 001'));
  await card.findByText(/^Someone else rejected this one/);
  expect([card.queryByText('Pending'), card.getByText('Rejected')]).toEqual([null, expect.anything()]);
  await user.keyboard('a');
  closeTab();
  expect(api.writes()).toEqual([]);
  await click('Approve anyway');
  await click('Rides', 'link');
  await waitFor(() => expect(sent(api)).toEqual(['s1 approved']));
});

test('keys work on a Russian layout, and a late undo says that it is late', async () => {
  const api = await openQueue({ students: students(3) });
  fireEvent.keyDown(document.body, { key: 'ф', code: 'KeyA' });
  closeTab();
  expect(sent(api)).toEqual(['s1 approved']);
  fireEvent.keyDown(document.body, { key: 'я', code: 'KeyZ' });
  expect(await screen.findByRole('alert')).toHaveTextContent('Too late to undo: the decision on Student 001');
});

test('it can be taken oldest or newest first, across kinds and pages, and by department', async () => {
  const day = (n) => new Date(2026, 0, n).toISOString();
  const dated = students(60).map((row, index) => ({ ...row, createdAt: day(index === 56 ? 1 : index + 2) }));
  await openQueue({ students: dated, events: [{ _id: 'e', title: 'Fair', createdAt: day(99) }] });
  await user.selectOptions(screen.getByLabelText('Order'), 'Newest first');
  await showing('Fair');
  await user.selectOptions(screen.getByLabelText('Order'), 'Oldest first');
  await showing('Student 057');
  await user.selectOptions(screen.getByLabelText('Department'), 'Law');
  await showing('Student 002');
  await screen.findByText('30 left');
});

test('it drains while the server’s pages shift, and shows nothing twice', async () => {
  const alumni = students(3).map((person) => ({
    _id: `r${person._id}`,
    user: { ...person, _id: `a${person._id}`, firstName: 'Alum' },
  }));
  const api = openAt(REVIEW, {
    rows: { students: students(70), alumni, events: [{ _id: 'e', title: 'Fair' }] },
    cap: 20,
  });
  const seen = new Set();
  for (let left = 74; left > 0; left--) {
    seen.add((await screen.findByText(/./, { selector: 'article h2' })).textContent);
    await user.keyboard('a');
    if (left % 7 === 0) closeTab();
  }
  await screen.findByText('All caught up');
  closeTab();
  expect([seen.size, new Set(sent(api)).size, sent(api).length]).toEqual([74, 74, 74]);
});

test('it can be narrowed to a kind, and a kind that fails does not hide the rest', async () => {
  await openQueue({ students: students(1), events: [{ _id: 'e', title: 'Fair' }] }, (api) =>
    api.on(/alumni.*limit=50/, refusal(500, 'Down')),
  );
  await screen.findByText('Down');
  await click('Events');
  await showing('Fair');
});

test.each([
  ['a@north.example', false],
  ['a@CS.North.example', false],
  ['a@notnorth.example', true],
  ['a@north.example.evil.example', true],
])('%s is flagged: %s', async (email, isFlagged) => {
  await openQueue({ students: students(1, { email }) });
  expect(screen.queryByText(/outside the university’s domain/) !== null).toBe(isFlagged);
});

test('a college admin whose university is a bare id is not flagged', async () => {
  openAt(`${SUPER}/review`, {
    user: SUPER_ADMIN,
    rows: { 'college-admins': students(1, { email: 'a@b.example', university: 'u1' }) },
  });
  expect(await showing('Student 001')).not.toHaveTextContent('outside');
});

test('the sidebar counts what is pending, and the reports since the last look', async () => {
  const link = (name) => screen.getByRole('link', { name });
  const api = openAt(`${COLLEGE}/rides`, {
    rows: { students: students(3), events: [{ _id: 'e' }], 'anonymous-reports': [{}, {}] },
  });
  await waitFor(() => expect(link('Review')).toHaveAccessibleDescription('4 pending'));
  expect(link('Students')).toHaveAccessibleDescription('3 pending');
  expect(link('Anonymous Reports')).toHaveAccessibleDescription('2 new');
  await click('Anonymous Reports', 'link');
  await waitFor(() => expect(link('Anonymous Reports')).not.toHaveAccessibleDescription());
  api.rows['anonymous-reports'].push({});
  reopen(`${COLLEGE}/rides`, api);
  await waitFor(() => expect(link('Anonymous Reports')).toHaveAccessibleDescription('1 new'));
});

test('each of five decisions that a colleague got to first is told, though three toasts fit', async () => {
  const slow = gate();
  const api = await openQueue({ students: students(5) });
  for (const row of api.rows.students) row.status = 'rejected';
  api.on(/^GET/, slow.hold);
  await user.keyboard('aaaaa');
  slow.open();
  await click('Rides', 'link');
  const told = [];
  while (told.length < 5) {
    const [toast] = await screen.findAllByText(/^Skipped/);
    told.push(toast.textContent);
    await user.click(within(toast.parentElement).getByLabelText('Dismiss'));
  }
  expect(told.sort()).toEqual(
    [1, 2, 3, 4, 5].map((n) => `Skipped Student 00${n}. Someone else rejected it meanwhile.`),
  );
  expect(api.writes()).toEqual([]);
});

test('rejecting a campus’s last admin over a colleague’s approval is asked about, from a card or a toast', async () => {
  const admin = (_id) => ({ _id, firstName: _id, university: { _id, universityName: _id } });
  const rows = { 'college-admins': [admin('North'), admin('South')] };
  const api = openAt(`${SUPER}/review`, { user: SUPER_ADMIN, rows });
  await showing('North');
  for (const row of api.rows['college-admins']) row.status = 'approved';
  await user.keyboard('r');
  for (const [name, scope] of [
    ['North', () => screen.findByRole('alert')],
    ['South', () => showing('South')],
  ]) {
    await user.click(await within(await scope()).findByText('Reject anyway'));
    const question = await dialog('Are you sure?');
    question.getByText(new RegExp(`last approved admin of ${name}`));
    await user.click(question.getByText(name === 'North' ? 'Cancel' : 'Reject'));
  }
  closeTab();
  expect(sent(api)).toEqual(['South rejected']);
});

test('a decision does not take away a row of another list that has the same id', async () => {
  const api = await openQueue({ students: students(1), events: [{ _id: 's1', title: 'Fair' }] });
  const link = screen.getByRole('link', { name: 'Students' });
  await waitFor(() => expect(link).toHaveAccessibleDescription('1 pending'));
  await user.keyboard('a');
  const card = await showing('Fair');
  closeTab();
  await waitFor(() => expect(link).not.toHaveAccessibleDescription());
  expect(sent(api)).toEqual(['s1 approved']);
  expect(card).not.toHaveTextContent('this one meanwhile');
});
