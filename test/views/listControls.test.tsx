import { act, createEvent, fireEvent, screen, waitFor } from '@testing-library/react';
import * as ra from 'react-admin';
import { afterEach, expect, test, vi } from 'vitest';
import { declarationOf } from '../../src/resources/index.ts';
import { gate, students, times } from '../support/fakeApi.ts';
import { address, click, COLLEGE, fill, openAt, user } from './open.ts';

const STUDENTS = `${COLLEGE}/students`;
const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
const names = () => texts('tbody .name a');
const expectTabs = (...tabs) => waitFor(() => expect(texts('[role=tab]')).toEqual(tabs));
const expectNames = (...expected) => waitFor(() => expect(names()).toEqual(expected));

const cohort = () =>
  students(4).map((row, index) => ({
    ...row,
    year: index < 3 ? 2 : 1,
    status: index === 0 ? 'approved' : 'pending',
    createdAt: new Date(2026, 2, index + 1, 12).toISOString(),
  }));

afterEach(() => vi.useRealTimers());

test('tabs count after the first rows are in, follow the other filters, and filter', async () => {
  const page = gate();
  const api = openAt(STUDENTS, { rows: { students: cohort() } }, (api) => api.on(/limit=10$/, page.hold));
  await screen.findByText('Loading...');
  expect(api.calls.filter(({ query }) => query.status === 'approved')).toEqual([]);
  page.open();
  await expectTabs('All 4', 'Pending 3', 'Approved 1', 'Rejected 0');

  await user.click(screen.getByText('Filters'));
  await screen.findByText('Law', { selector: 'option' });
  await user.selectOptions(screen.getByLabelText('Year'), '2');
  await expectTabs('All 3', 'Pending 2', 'Approved 1', 'Rejected 0');
  await click('Pending 2', 'tab');
  await expectNames('Student 002', 'Student 003');
  await user.click(screen.getByText('Year: 2'));
  await expectNames('Student 002', 'Student 003', 'Student 004');
  expect(address()).toBe(`${STUDENTS}?status=pending`);
  expect(api.calls.some(({ query }) => 'year' in query)).toBe(false);
});

test('select all obeys a date range, and a platform without dates has no column or range for them', async () => {
  openAt(`${STUDENTS}?createdAt_gte=2026-03-02&createdAt_lte=2026-03-03`, {
    rows: { students: cohort(), forums: [{ _id: 'f', title: 'Undated', replies: [{}, {}] }] },
  });
  await user.click(await screen.findByText('Select all 2'));
  await screen.findByText('2 selected');
  expect([texts('th'), await screen.findByLabelText('From')]).toMatchObject([
    expect.arrayContaining(['Signed Up']),
    { value: '2026-03-02' },
  ]);

  await user.click(screen.getByText('Forums'));
  await screen.findByText('Undated');
  await user.click(screen.getByText('Filters'));
  await screen.findByText('All Title');
  expect([texts('th').includes('Posted'), screen.queryByLabelText('From')]).toEqual([false, null]);
  expect(texts('td')[texts('th').indexOf('Replies')]).toBe('2');
});

test('a decision under a date range shows in its row and in the tabs', async () => {
  openAt(`${STUDENTS}?createdAt_gte=2026-03-03`, { rows: { students: cohort() } });
  await expectTabs('All 2', 'Pending 2', 'Approved 0', 'Rejected 0');
  await user.selectOptions(screen.getByLabelText('Change status: Student 003'), 'Approve');
  await screen.findByText('Status updated');
  await expectTabs('All 2', 'Pending 1', 'Approved 1', 'Rejected 0');
});

test('the first click on Select all selects what was just typed', async () => {
  const forums = times(40, (n) => ({
    _id: `f${n}`,
    title: n < 3 ? 'Café' : `Topic ${n}`,
    category: 'General',
  }));
  openAt(`${COLLEGE}/forums`, { rows: { forums } });
  await fill('Search by title or category', 'Topic 1');
  await user.click(await screen.findByText(/^Select all \d/));
  await screen.findByText('10 selected');

  await user.click(screen.getByText('Clear Filters'));
  await user.click(screen.getByText('Filters'));
  const title = await screen.findByPlaceholderText('All Title');
  await user.click(title);
  await user.paste('cafe ');
  await screen.findByText('Café', { selector: '[role=option]' });
  await user.clear(title);
  await user.paste('Café ');
  await user.click(screen.getByText(/^Select all/));
  await screen.findByText('2 selected');
});

test('letters typed on a status box choose nothing, and the keys that open or leave it work', async () => {
  openAt(STUDENTS, { rows: { students: students(1) } });
  const box = await screen.findByLabelText('Change status: Student 001');
  const reaching = (keys) => keys.filter((key) => fireEvent(box, createEvent.keyDown(box, { key })));
  expect(reaching([...'raviЯ', 'Tab', 'Enter'])).toEqual(['Tab', 'Enter']);
});

test('a list follows its count in the sidebar', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const api = openAt(STUDENTS, { rows: { students: students(2) } });
  await expectTabs('All 2', 'Pending 2', 'Approved 0', 'Rejected 0');
  api.rows.students[0].status = 'approved';
  await act(() => vi.advanceTimersByTimeAsync(120_000));
  await screen.findByText('Approved', { selector: 'td *' });
  await expectTabs('All 2', 'Pending 1', 'Approved 1', 'Rejected 0');
});

test('reports stay new until a list has shown them unsorted and unsearched', async () => {
  const reports = [{ title: 'Lights' }, { title: 'Noise' }];
  openAt(`${COLLEGE}/anonymous-reports?search=Noise&sort=title`, { rows: { 'anonymous-reports': reports } });
  const link = await screen
    .findByText('Anonymous Reports', { selector: 'nav *' })
    .then((text) => text.closest('a'));
  await expectNames('Noise');
  await waitFor(() => expect(link).toHaveAccessibleDescription('2 new'));
  await user.click(screen.getByText('Clear Filters'));
  await expectNames('Lights', 'Noise');
  expect(link).toHaveAccessibleDescription('2 new');
  await user.click(link);
  await waitFor(() => expect(link).not.toHaveAccessibleDescription());
});

test('an address with ?only= shows that row, and an empty list offers the way back', async () => {
  openAt(`${STUDENTS}?search=north&only=s2`, { rows: { students: students(3) } });
  await expectNames('Student 002');
  await fill('Search by name or email', 'nobody');
  await user.keyboard('{Enter}');
  await user.click(await screen.findByText('Show all students'));
  await expectNames('Student 001', 'Student 002', 'Student 003');
});

test('the sort menu sorts, reverses and stops', async () => {
  openAt(STUDENTS, { rows: { students: cohort() } });
  for (const [item, first] of [
    ['Signed Up', 'Student 004'],
    [/^Signed Up: descending/, 'Student 001'],
    ['Unsorted', 'Student 001'],
  ]) {
    await user.click(await screen.findByText(/^Sort/));
    await user.click(await screen.findByText(item, { selector: '[role=menuitem]' }));
    await waitFor(() => expect(names()[0]).toBe(first));
  }
  expect(address()).toBe(STUDENTS);
});

test('react-admin’s filter form, table, bulk buttons and pager work in the list’s context', async ({
  onTestFinished,
}) => {
  const filters = [
    <ra.SearchInput source="q" alwaysOn />,
    <ra.NumberInput source="price_gte" label="At least" />,
  ];
  const list = () => (
    <>
      <ra.FilterButton filters={filters} disableSaveQuery />
      <ra.FilterForm filters={filters} debounce={1} />
      <ra.DataTable bulkActionButtons={<ra.BulkDeleteButton mutationMode="optimistic" />}>
        <ra.DataTable.Col source="title" />
        <ra.DataTable.Col source="price" />
      </ra.DataTable>
      <ra.Pagination />
    </>
  );
  const declaration = declarationOf('marketplace');
  declaration.views = { list };
  onTestFinished(() => void delete declaration.views);
  const marketplace = times(8, (n) => ({ _id: `m${n}`, title: `Lamp ${n}`, price: n }));
  const api = openAt(`${COLLEGE}/marketplace?perPage=5&filter={"q":"Lamp"}`, { rows: { marketplace } });
  await screen.findByText('1-5 of 8');

  await user.click(screen.getByText('Add filter'));
  await user.click(await screen.findByText('At least'));
  await user.click(await screen.findByLabelText('At least', { selector: 'input' }));
  await user.paste('3');
  await screen.findByText('1-5 of 6');
  await user.click(screen.getByLabelText('Go to next page'));
  await screen.findByText('Lamp 8');
  await user.click(screen.getByText('Price'));
  await screen.findByText('1-5 of 6');
  await user.click(await screen.findByLabelText('Select all'));
  await user.click(await screen.findByText('Delete'));
  await user.click(await screen.findByText('Confirm'));
  await waitFor(() => expect(api.rows.marketplace.map(({ price }) => price)).toEqual([1, 2, 8]));
});
