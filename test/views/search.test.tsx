import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { at, campusRows, JOSE } from '../find/rows.ts';
import { gate, json, refusal, SUPER_ADMIN } from '../support/fakeApi.ts';
import { expectLogged } from '../support/strictConsole.ts';
import { address, click, COLLEGE, dialog, fill, openAt, reopen, SUPER, user } from './open.ts';

const open = (path, prepare?) => openAt(`${COLLEGE}/${path}`, { rows: campusRows() }, prepare);
const titles = (scope = document.body) =>
  [...scope.querySelectorAll('.title')].map(({ textContent }) => textContent);
const writes = (api) =>
  api
    .writes()
    .map(({ method, path, body }) => `${method} ${path.split('/').at(-1)} ${body?.status ?? ''}`.trim());
const listReads = (api, pattern) => api.calls.filter(({ path }) => pattern.test(path));

describe('Ctrl-K', () => {
  async function type(text, prepare?) {
    const api = open('events', prepare);
    await screen.findByText('Crypto night');
    // The key of K on a Russian layout.
    fireEvent.keyDown(window, { key: 'л', code: 'KeyK', ctrlKey: true });
    const box = (await dialog('Search everything')).getByRole('combobox');
    expect(listReads(api, /forums|rides/)).toEqual([]);
    await user.type(box, text);
    return api;
  }

  test('a screen is found by name', async () => {
    await type('lost and{Enter}');
    expect(await screen.findByRole('heading', { name: 'Lost & Found' })).toBeVisible();
  });

  test('results come as each list answers, a failing list hides no other, and See all keeps the words', async () => {
    const api = await type('0042', (api) => {
      api.on(/rides/, refusal(500));
      api.on(/marketplace/, gate().hold);
    });
    const forums = within(await screen.findByRole('group', { name: 'Forums' }));
    expect(forums.getAllByRole('option')[0]).toHaveTextContent(/Library hours.*Reply: Cheap books/);
    expect(await screen.findByRole('alert')).toHaveTextContent('Could not read Rides');
    await click('See all', 'option');
    await screen.findByText('4 results so far');
    expect(address()).toBe(`${COLLEGE}/search?q=0042`);
    expect([listReads(api, /forums/).length, listReads(api, /superadmin|common/).length]).toEqual([1, 0]);
  });

  test('an early Enter waits for the first result, and lands on its address', async () => {
    const [students, others] = [gate(), gate()];
    await type('talwar{Enter}', (api) => {
      api.on(/limit=100\b/, others.hold);
      api.on(/students.*limit=100\b/, students.hold);
    });
    others.open();
    await screen.findByRole('group', { name: 'Forums' });
    students.open();
    await dialog('Vic Talwar');
    expect(address()).toBe(`${COLLEGE}/students/vic/show`);
  });
});

describe('the search page', () => {
  test('posts of several lists go as one job, without a thread that matches in a reply or an author unasked', async () => {
    const api = open('search?q=90000+00042');
    await screen.findByText('6 results');
    expect(titles()).toEqual([
      'Library hours',
      'Gold chain',
      'A cheat',
      'Laptop',
      'Gate to Airport',
      'Room to let',
    ]);
    expect(screen.getByText('+91 90000-00042').tagName).toBe('MARK');
    expect(screen.getByText('A cheat').closest('li')).toHaveTextContent(
      /Anonymous Reports · Mar 8, 2026 ?Vic/,
    );

    await click('Select all 4');
    await click('Delete');
    const asked = await dialog('Delete 4 posts?');
    expect(asked.getByText(/other people’s replies/)).toBeVisible();
    expect(asked.getByRole('checkbox', { name: 'Also reject Vic Talwar' })).not.toBeChecked();
    await click('Delete', 'button', asked);
    await screen.findByText('4 done, 0 failed, 0 not tried');
    expect(writes(api).sort()).toEqual(['DELETE f1', 'DELETE l1', 'DELETE m1', 'DELETE r1']);
    await waitFor(() => expect(titles()).toEqual(['Library hours', 'A cheat']));
    expect(JSON.stringify([{ ...localStorage }, { ...sessionStorage }])).not.toMatch(/0042|Library|Talwar/);
  });

  test('it is narrowed by list and date, which ends a selection, while a look at a record does not', async () => {
    open('search?q=0042&list=forums');
    await screen.findByText('2 results');
    await click('Select all 1');
    await click('Library hours', 'link');
    await click('Close', 'button', await dialog('Library hours'));
    await screen.findByRole('toolbar', { name: '1 selected' });
    fireEvent.change(screen.getByLabelText('To'), { target: { value: '2026-03-03' } });
    expect([titles(), screen.queryByRole('toolbar')]).toEqual([['Room to let'], null]);
    await waitFor(() => expect(address()).toBe(`${COLLEGE}/search?q=0042&list=forums&to=2026-03-03`));
  });

  test('a result gets its picture, and one without a picture its list’s icon', async () => {
    const marketplace = [
      { _id: 'm1', title: 'Blue kettle', marketImage: 'https://pictures.example/kettle.png' },
      { _id: 'm2', title: 'Red kettle' },
    ];
    openAt(`${COLLEGE}/search?q=kettle`, { rows: { marketplace } });
    const resultOf = async (name) => (await screen.findByRole('link', { name })).closest('li');
    const [blue, red] = [await resultOf(/Blue/), await resultOf(/Red/)];
    await waitFor(() => expect(blue.querySelector('img')).toHaveAttribute('src', marketplace[0].marketImage));
    expect(red.querySelector('img')).toBeNull();
    expect(red.querySelector('svg')).toBeInTheDocument();
  });

  test('it says "Nothing found" only once every list and reply is read', async () => {
    let mend;
    const api = open('search?q=zebra', (api) => {
      api.rows['alumni-posts'] = [{ _id: 'p1', title: 'Jobs' }];
      mend = api.on(/rides/, refusal(500, 'Down'));
      api.on(/marketplace/, () => json({ data: [], total: 50_001 }), 1);
    });
    await screen.findByText('No match in what was read');
    expect(screen.getByRole('alert')).toHaveTextContent(
      /Could not read Rides.*Marketplace.*more than 50,000 rows/,
    );
    expectLogged(/50,001 rows match/);
    mend();
    await click('Retry');
    await screen.findByText('No match in what was read');
    expect([screen.queryByRole('alert'), listReads(api, /replies/)]).toEqual([null, []]);
    await click('Read replies');
    await screen.findByText('Nothing found');

    api.rows.rides[0].vehicle = 'Zebra';
    fireEvent.focus(window);
    await screen.findByText('1 result');
  });

  test('a list that finds nothing offers it, over the role’s own lists', async () => {
    const rows = { universities: [{ _id: 'u', universityName: 'École Nord' }] };
    const api = openAt(`${SUPER}/skills?search=ecole`, { user: SUPER_ADMIN, rows });
    await click(/^Search everything for/, 'link');
    await screen.findByText('1 result');
    await fill('Search every list', 'ecole sud');
    await screen.findByText('Nothing found');
    expect(listReads(api, /collegeadmin|forum/)).toEqual([]);
  });
});

test('a lead counts the other posts, and leads to them but not to a report', async () => {
  open('rides/r1/show');
  await click('in 3 other posts and replies to 1 more', 'link');
  await screen.findByText('5 results');
  expect(titles()).not.toContain('A cheat');
});

describe('a person’s page', () => {
  test('posts, events and the account go as one job, which leaves what has only the name', async () => {
    const api = open('people/vic%40north.example');
    await click('Remove what they posted');
    const asked = await dialog('Take action on Vic Talwar?');
    expect(titles(screen.getByRole('region', { name: 'Same name only', hidden: true }))).toEqual([
      'Gold chain',
      'Library hours',
    ]);
    expect(asked.getByText(/replies cannot be deleted/)).toBeVisible();
    await click('Reject the account', 'checkbox', asked);
    await click('Delete', 'button', asked);
    await screen.findByText('4 done, 0 failed, 0 not tried');
    expect(writes(api).sort()).toEqual(['DELETE f1', 'DELETE m1', 'PUT e1 rejected', 'PUT vic rejected']);
    await waitFor(() =>
      expect(screen.getByRole('region', { name: 'Account', hidden: true })).toHaveTextContent('Rejected'),
    );
    expect(screen.queryByText('A cheat')).toBeNull();
  });

  test('it works for an author whose account is gone, and says when it knows nobody', async () => {
    const api = open('people/gus');
    await screen.findByText(/It may have been deleted/);
    await click('Remove what they posted');
    await click('Delete', 'button', await dialog('Take action on Gus Gone?'));
    await screen.findByText('Nothing posted');
    reopen(`${COLLEGE}/people/informant`, api);
    await screen.findByRole('heading', { name: 'Person not found' });
  });
});

test('What is new has posts and replies but no report, a line at the last visit, and keys', async () => {
  const api = open('activity');
  await screen.findByText('Cheap books on 9000000042');
  await waitFor(() => expect(Object.keys(localStorage).join()).toContain('activity.seenUpTo'));
  expect(titles()).toEqual([
    ...['Library hours', 'Gold chain', 'Laptop', 'Gate to Airport'],
    ...['Library hours', 'Library hours', 'Room to let', 'Crypto night'],
  ]);
  expect(screen.getByText(/for lack of a date: 1 post/)).toBeVisible();

  api.rows.forums.push({ _id: 'f3', title: 'Monday', createdBy: JOSE, createdAt: at(10) });
  reopen(`${COLLEGE}/activity`, api);
  await screen.findByText('1 new since you last looked');
  await screen.findByText('Crypto night');
  await waitFor(() => expect(titles()).toHaveLength(9));
  expect(screen.getByText('New since you last looked').previousSibling).toHaveTextContent('Monday');

  // A reply cannot be deleted, and its thread must not go in its place.
  await user.keyboard('jjd');
  expect(screen.queryByRole('dialog')).toBeNull();
  await user.keyboard('jjkd');
  await click('Delete', 'button', await dialog('Are you sure?'));
  await waitFor(() => expect(titles()).not.toContain('Gold chain'));
  expect(writes(api)).toEqual(['DELETE l1']);
});
