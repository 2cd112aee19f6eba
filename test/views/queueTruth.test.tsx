// What the queue tells an admin who was not looking, and which keys and rows it acts on.
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { json, students } from '../support/fakeApi.ts';
import { click, COLLEGE, openAt, reopen, user } from './open.ts';

const REVIEW = `${COLLEGE}/review`;
const showing = (name) => screen.findByRole('article', { name });
const closeTab = () => window.dispatchEvent(new Event('pagehide'));
const stored = () => Object.keys(localStorage).filter((key) => key.includes('.decisions.'));

function setVisibility(state) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state);
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
}

async function openQueue(address = REVIEW) {
  const api = openAt(address, { rows: { students: students(4) } });
  await showing('Student 001');
  return api;
}

const LOST = 'Your decision on Student 001 does not stand. Someone else rejected it meanwhile.';

test('a decision that lost as the page closed is told on any screen, and one that went through is not', async () => {
  const api = await openQueue();
  const never = new Promise(() => {});
  api.on(/^PUT.*s1$/, () => ((api.rows.students[0].status = 'rejected'), never), 1);
  api.on(/^PUT.*s2$/, (_call, next) => (next(), never));
  await user.keyboard('aa');
  closeTab();
  reopen(`${COLLEGE}/rides`, api);
  await screen.findByText(LOST);
  expect([screen.queryByText(/Student 002/), stored()]).toEqual([null, []]);
  await click('Approve anyway');
  await waitFor(() => expect(api.rows.students[0].status).toBe('approved'));
});

test('a decision that loses in a hidden tab is kept until the admin is back, and then told once', async () => {
  const api = await openQueue();
  const conflict = {
    id: 7,
    action: 'reject',
    outcome: 'done',
    after: { status: 'rejected' },
    admin: { name: 'Omar' },
  };
  api.on(/^PUT/, () => ((api.rows.students[0].status = 'rejected'), json({ conflict }, 409)));
  await user.keyboard('a');
  setVisibility('hidden');
  await waitFor(() => expect(localStorage.getItem(stored()[0])).toContain('Omar'));
  expect(screen.queryByRole('alert')).toBeNull();
  setVisibility('visible');
  expect((await screen.findByRole('alert')).textContent).toBe(`${LOST}Approve anyway`);
  expect(stored()).toEqual([]);
});

test('the card that is open is judged as it was when the admin began to read it', async () => {
  const api = await openQueue();
  api.rows.students[0].department = 'Magic';
  api.rows.students.pop();
  window.dispatchEvent(new Event('focus'));
  await screen.findByText('3 left');
  await user.keyboard('a');
  await screen.findByText(/^Skipped Student 001.* department to “Magic”/);
  expect(api.writes()).toEqual([]);
});

test.each([
  ['Department', 'Law', 's2'],
  ['Order', 'oldest', 's1'],
])('after a choice of %s, "a" approves and does not reach the select', async (label, value, id) => {
  const dated = students(4, { createdAt: '2026-01-01T00:00:00Z' });
  const api = openAt(`${REVIEW}?kind=students`, { rows: { students: dated } });
  await screen.findByRole('option', { name: 'Law' });
  const select = screen.getByLabelText(label);
  select.focus();
  fireEvent.change(select, { target: { value } });
  await waitFor(() => expect(location.search).toContain(value));
  await showing(`Student 00${id[1]}`);
  const reachesSelect = fireEvent.keyDown(select, { key: 'a' });
  closeTab();
  expect([reachesSelect, api.writes().map(({ path }) => path.split('/').at(-1))]).toEqual([false, [id]]);
});

test('a department’s name that is typed into its select decides nothing', async () => {
  const api = await openQueue(`${REVIEW}?kind=students`);
  const select = screen.getByLabelText('Department');
  const reachesSelect = [...'arar'].map((key) => {
    const reaches = fireEvent.keyDown(select, { key });
    fireEvent.click(select);
    return reaches;
  });
  closeTab();
  expect([reachesSelect, api.writes()]).toEqual([[true, true, true, true], []]);
});
