import { screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import {
  COLLEGE_ADMIN,
  gate,
  json,
  noNetwork,
  refusal,
  students,
  SUPER_ADMIN,
  times,
} from '../support/fakeApi.ts';
import { expectLogged } from '../support/strictConsole.ts';
import { address, click, COLLEGE, dialog, fill, openAt, rowOf, SUPER, user } from './open.ts';

const STUDENTS = `${COLLEGE}/students`;
const SEARCH = 'Search by name or email';
const names = () => [...document.querySelectorAll('tbody .name a')].map((cell) => cell.textContent);

test.each([
  [
    `${SUPER}/universities`,
    'Universities',
    'Search by name or campus',
    'No universities found',
    'University,Campus',
  ],
  [
    `${SUPER}/college-admins`,
    'College Admins',
    SEARCH,
    'No college admins found',
    'University,Campus,Status',
  ],
  [`${SUPER}/skills`, 'Skills', 'Search by name', 'No skills found', ''],
  [STUDENTS, 'Students', SEARCH, 'No students found', 'Status,Department,Year'],
  [
    `${COLLEGE}/events`,
    'Events',
    'Search by title, category or department...',
    'No events found',
    'Status,Category,Department',
  ],
  [`${COLLEGE}/forums`, 'Forums', 'Search by title or category', 'No forums found', 'Title,Category'],
  [`${COLLEGE}/rides`, 'Rides', 'Search by ride type or destination', 'No ride found', 'Ride Type'],
  [
    `${COLLEGE}/marketplace`,
    'Marketplace',
    'Search by item or category',
    'No items found',
    'Category,Condition',
  ],
  [
    `${COLLEGE}/lost&found`,
    'Lost & Found',
    'Search by item or category...',
    'No items found',
    'Category,Item Name,Status',
  ],
  [
    `${COLLEGE}/anonymous-reports`,
    'Anonymous Reports',
    'Search by title or reason...',
    'No reports found',
    'Title',
  ],
  [`${COLLEGE}/alumni`, 'Alumni', 'Search by name or department...', 'No alumni found', 'Department,Status'],
  [
    `${COLLEGE}/alumni-posts`,
    'Alumni Posts',
    'Search by title, type, or content method',
    'No alumni posts found',
    'Title,Post Type,Content Method',
  ],
  [`${COLLEGE}/security-numbers`, 'Security Numbers', undefined, 'No numbers found', ''],
])('%s has the words of the specification', async (path, heading, placeholder, empty, filters) => {
  openAt(path, { user: path.startsWith(SUPER) ? SUPER_ADMIN : COLLEGE_ADMIN });
  await screen.findByText(empty);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(heading);
  expect(screen.queryByRole('searchbox')?.placeholder).toBe(placeholder);
  if (filters) await click('Filters');
  await waitFor(() =>
    expect(
      screen
        .queryAllByText(/^All /)
        .map((all) => all.text.slice(4))
        .join(),
    ).toBe(filters),
  );
});

describe('paging, search and filters', () => {
  test('the pager counts, and stops at both ends', async () => {
    openAt(STUDENTS, { rows: { students: students(13) } });
    await screen.findByText('Showing 1 to 10 of 13 students');
    expect(screen.getByLabelText('Previous page')).toBeDisabled();
    await user.click(screen.getByLabelText('Next page'));
    await screen.findByText('Showing 11 to 13 of 13 students');
    expect(screen.getByText('Page 2 of 2')).toBeVisible();
    expect(screen.getByLabelText('Next page')).toBeDisabled();
  });

  test.each([1, 2])('a reload that shifts page %i leaves the focus on the same row', async (page) => {
    const rows = { students: students(25) };
    openAt(STUDENTS, { rows });
    await screen.findByText(/^Showing 1 to/);
    if (page === 2) await click('Next page');
    await screen.findByText(page === 2 ? /^Showing 11 to/ : /^Showing 1 to/);
    const control = screen.getAllByRole('combobox', { name: /^Change status/ })[3];
    const label = control.getAttribute('aria-label');
    control.focus();

    rows.students.shift();
    await waitFor(() => {
      window.dispatchEvent(new Event('focus'));
      expect(screen.getByText(/of 24 students/)).toBeVisible();
    });
    expect(document.activeElement).toHaveAccessibleName(label);
  });

  test('Back closes the drawer, and then turns the page back', async () => {
    openAt(STUDENTS, { rows: { students: students(13) } });
    await screen.findByText(/^Showing 1 to/);
    await click('Next page');
    await click('Student 011', 'link');
    await dialog('Student 011');
    history.back();
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(screen.getByText(/^Showing 11 to/)).toBeVisible();
    history.back();
    await screen.findByText(/^Showing 1 to/);
  });

  test('a page size past the server’s cap is filled', async () => {
    openAt(`${STUDENTS}?page=2`, { rows: { students: students(30) }, cap: 10 });
    await user.selectOptions(await screen.findByLabelText('Rows per page'), '25');
    await screen.findByText('Showing 1 to 25 of 30 students');
    expect(names()).toHaveLength(25);
  });

  test('search asks once typing has stopped, from page 1, and Clear Filters undoes it', async () => {
    const api = openAt(`${STUDENTS}?page=2`, { rows: { students: students(13) } });
    await screen.findByText('Student 011');
    expect(screen.getByText('Clear Filters')).toBeDisabled();
    await user.type(screen.getByLabelText(SEARCH), 's007');
    await screen.findByText('Showing 1 to 1 of 1 students');
    const searches = api.calls.map(({ query }) => query).filter(({ search }) => search);
    expect(new Set(searches.map(({ search }) => search))).toEqual(new Set(['s007']));
    // The others are the tabs' counts.
    expect(searches.filter(({ limit }) => limit !== '1')).toHaveLength(1);
    expect(address()).toBe(`${STUDENTS}?search=s007`);
    await user.click(screen.getByText('Clear Filters'));
    await screen.findByText('Showing 1 to 10 of 13 students');
    expect(screen.getByLabelText(SEARCH)).toHaveValue('');
  });

  test('options load when the bar opens, and a filter lives in the address until the screen changes', async () => {
    const api = openAt(STUDENTS, { rows: { students: students(5) } });
    await screen.findByText('Student 001');
    expect(api.calls.some(({ query }) => query.limit === '1000')).toBe(false);
    await click('Filters');
    await screen.findByText('Law', { selector: 'option' });
    await user.selectOptions(screen.getByLabelText('Department'), 'Law');
    await waitFor(() => expect(names()).toEqual(['Student 002', 'Student 004']));
    history.back();
    await screen.findByText('Student 001');
    await user.selectOptions(screen.getByLabelText('Status'), 'Rejected');
    await click('Alumni', 'link');
    await click('Students', 'link');
    await screen.findByText('Student 001');
    expect(address()).toBe(STUDENTS);
  });

  test('a long list of options can be typed into, and takes a value that it does not offer', async () => {
    openAt(`${COLLEGE}/forums`, {
      rows: { forums: times(1001, (n) => ({ _id: n, title: `Topic ${n}` })) },
      cap: 1000,
    });
    await click('Filters');
    await user.type(await screen.findByPlaceholderText('All Title'), 'Topic 1001 {Enter}');
    await screen.findByText('Showing 1 to 1 of 1 forums');
    expect(location.search).toBe('?title=Topic+1001');
  });

  test('options that fail to load are only logged, and the active value is still offered', async () => {
    openAt(`${STUDENTS}?department=Law`, { rows: { students: students(2) } }, (api) =>
      api.on(/limit=1000/, refusal(500)),
    );
    await screen.findByText('Student 002');
    await waitFor(() => expectLogged(/^Could not load the filter options/));
    expect(screen.getByLabelText('Department')).toHaveValue('Law');
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test.each([
    ['page=abc&perPage=7&status=nonsense&sort=nothing&filter={"a":', 'Showing 1 to 10 of 13 students'],
    ['page=-1&__proto__=1&search=%', 'No students found'],
    ['page=99', 'Showing 11 to 13 of 13 students'],
  ])('?%s gives a usable list', async (search, words) => {
    openAt(`${STUDENTS}?${search}`, { rows: { students: students(13) } });
    expect(await screen.findByText(words)).toBeVisible();
  });

  test('a slow answer to an earlier search does not replace a later one', async () => {
    const slow = gate();
    const api = openAt(STUDENTS, { rows: { students: students(3) } }, (api) =>
      api.on(/search=s001/, slow.hold),
    );
    await fill(SEARCH, 's001');
    await waitFor(() => expect(api.calls.at(-1).query.search).toBe('s001'));
    await screen.findByText('Loading...');
    await fill(SEARCH, 's002');
    await screen.findByText('Showing 1 to 1 of 1 students');
    slow.open();
    await user.selectOptions(screen.getByLabelText('Rows per page'), '10');
    expect(names()).toEqual(['Student 002']);
  });
});

describe('a failed load', () => {
  test.each([
    ['a 500', refusal(500, 'Database is down'), 'Database is down'],
    ['an HTML page', () => new Response('<html>', { status: 502 }), 'HTTP 502'],
    ['unexpected JSON', () => json({ hello: 1 }), 'no list of rows'],
    ['no network', noNetwork, 'Check your connection'],
  ])('%s is not an empty list, and Retry stays on the page', async (_name, fault, words) => {
    let mend;
    openAt(
      `${STUDENTS}?page=2`,
      { rows: { students: students(13) } },
      (api) => (mend = api.on(/page=2/, fault)),
    );
    expect(await screen.findByRole('alert')).toHaveTextContent(words);
    expect(screen.queryByText(/No students found|Showing/)).toBeNull();
    mend();
    await click('Retry');
    await screen.findByText('Showing 11 to 13 of 13 students');
  });

  test('gives a dashboard no zeros', async () => {
    openAt(COLLEGE, {}, (api) => api.on(/stats/, refusal(500, 'No counts'), 1));
    await screen.findByText('No counts');
    expect(screen.queryByText('Total Users')).toBeNull();
    await click('Retry');
    await waitFor(() =>
      expect(screen.getByText('Total Users').parentElement).toHaveTextContent('Total Users 7'),
    );
    expect(screen.getByText('Total Alumni').parentElement).toHaveTextContent('Total Alumni 0');
  });
});

describe('sorting', () => {
  test('turns its pages on one read, and refreshes like any other list', async () => {
    const rows = { students: students(45) };
    const api = openAt(`${STUDENTS}?sort=name`, { rows });
    await screen.findByText('Student 001');
    await user.click(screen.getByText('Name'));
    await screen.findByText('Student 045');
    expect(screen.getByText('Name').parentElement).toHaveAttribute('aria-sort', 'descending');
    for (const [button, first] of [
      ['Next page', 'Student 035'],
      ['Previous page', 'Student 045'],
    ]) {
      await user.click(screen.getByLabelText(button));
      await screen.findByText(first);
    }
    expect(api.calls.filter(({ query }) => query.limit > 10)).toHaveLength(2);

    rows.students.pop();
    window.dispatchEvent(new Event('focus'));
    await waitFor(() => expect(names()[0]).toBe('Student 044'));
    await user.selectOptions(screen.getByLabelText('Change status: Student 044'), 'Reject');
    await (await rowOf('Student 044')).findByText('Rejected');
  });

  test('takes prices as numbers, with unknown ones last', async () => {
    const marketplace = [100, null, 9, 0].map((price) => ({
      _id: `p${price}`,
      title: `Costs ${price}`,
      price,
    }));
    openAt(`${COLLEGE}/marketplace?sort=price&order=ASC`, { rows: { marketplace } });
    await screen.findByText('₹0');
    expect(names()).toEqual(['Costs 0', 'Costs 9', 'Costs 100', 'Costs null']);
  });

  test('can be cancelled while the rows are read', async () => {
    openAt(`${STUDENTS}?sort=email`, { rows: { students: students(45) } }, (api) =>
      api.on(/page=2&limit=40/, gate().hold),
    );
    await screen.findByText('Read 40 of 45 rows');
    await click('Cancel');
    await screen.findByText('Showing 1 to 10 of 45 students');
  });
});

describe('a record in full', () => {
  const post = (link) => ({ _id: link, title: `Post ${link.slice(0, 4)}`, link, content: '<b>Bold</b>' });

  test('shows users’ text as text, and only safe addresses as links', async () => {
    const replies = [{ createdBy: { firstName: 'Bo' }, replyText: 'Thanks', createdAt: 'never' }];
    const posts = [{ ...post('https://jobs.example/a'), replies }, post('javascript:alert(1)')];
    openAt(`${COLLEGE}/alumni-posts`, { rows: { 'alumni-posts': posts } });
    await user.click((await screen.findAllByText('<b>Bold</b>'))[0]);
    const drawer = await dialog('Post http');
    expect(drawer.getByRole('link')).toHaveAttribute('href', 'https://jobs.example/a');
    expect((await drawer.findByText('Thanks')).closest('li')).toHaveTextContent(/^Bo\W*Thanks$/);
    await click('Close');
    await click('Post java', 'link');
    expect((await dialog('Post java')).queryByRole('link')).toBeNull();
  });

  test('an event has its day, its participants and its volunteers', async () => {
    const event = {
      _id: 'e',
      title: 'Fair',
      date: '2026-03-05T00:00:00Z',
      participants: [{ firstName: 'Ann', email: 'a@x.example' }],
    };
    openAt(`${COLLEGE}/events`, { rows: { events: [event] } });
    await (await rowOf('Fair')).findByText('3/5/2026');
    await click('Participants: Fair');
    const [header, row] = await (await dialog('Participants List')).findAllByRole('row');
    expect([header.textContent, row.textContent]).toEqual(['NameEmail', 'Anna@x.example']);
    expect(screen.getByRole('dialog')).toHaveTextContent('Fair · Participants: 1');
    await click('Close');
    await click('Volunteers: Fair');
    await (await dialog('Volunteers List')).findByText('No volunteers found.');
  });
});
