import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { at, campusRows, JOSE, VIC } from '../find/rows.ts';
import { gate, refusal, times } from '../support/fakeApi.ts';
import { address, click, COLLEGE, dialog, openAt, reopen, user } from './open.ts';

afterEach(() => vi.useRealTimers());

const open = (path, prepare?) => openAt(`${COLLEGE}/${path}`, { rows: campusRows() }, prepare);
const writes = (api) =>
  api
    .writes()
    .map(({ method, path, body }) => `${method} ${path.split('/').at(-1)} ${body?.status ?? ''}`.trim())
    .sort();
const reply = (createdBy, replyText, day) => ({ createdBy, replyText, createdAt: at(day) });
const offers = (asked) => asked.getAllByRole('checkbox', { name: /Also reject/ });

describe('deleting results', () => {
  test('a ticked reply offers the replier, and not the thread’s starter', async () => {
    const api = open('search?q=cheap+books');
    await click('Select Library hours, for the reply by Vic Talwar', 'checkbox');
    await click('Delete');
    const asked = await dialog(/^Delete 1/);
    await click('Also reject Vic Talwar', 'checkbox', asked);
    expect(offers(asked)).toHaveLength(1);
    await click('Delete', 'button', asked);
    await screen.findByText('2 done, 0 failed, 0 not tried');
    expect(writes(api)).toEqual(['DELETE f2', 'PUT vic rejected']);
  });

  test('each author is ticked alone, beside their words, and a thread goes once', async () => {
    const api = open('search?q=9000000042&list=forums', ({ rows }) =>
      rows.forums[0].replies.push(reply(JOSE, 'Do not pay 90000 00042', 10)),
    );
    await click(/^Select Room to let, for the reply/, 'checkbox');
    await click('Select Room to let', 'checkbox');
    await click('Delete');
    const asked = await dialog(/^Delete 1/);
    const warner = await asked.findByRole('checkbox', { name: 'Also reject José Núñez' });
    expect(warner).toHaveAccessibleDescription(/jose@north.example.*Do not pay/);
    expect(offers(asked).map(({ checked }) => checked)).toEqual([false, false]);
    await click('Also reject Vic Talwar', 'checkbox', asked);
    await click('Delete', 'button', asked);
    await screen.findByText('2 done, 0 failed, 0 not tried');
    expect(writes(api)).toEqual(['DELETE f1', 'PUT vic rejected']);
  });
});

describe('results', () => {
  const withReplies = ({ rows }) =>
    rows.forums[0].replies.push(reply(JOSE, 'Is the room free?', 12), reply(JOSE, 'That room is a scam', 20));

  test('a reply is tested against the dates by itself, and opens at that reply', async () => {
    open('search?q=room&from=2026-03-15', withReplies);
    await screen.findByText('1 result');
    await click('Room to let', 'link');
    const drawer = await dialog('Room to let');
    expect(await drawer.findByRole('listitem', { current: true })).toHaveTextContent('That room is a scam');
  });

  test('Next goes to the next result, in whichever list, and its author’s rows can be selected', async () => {
    open('search?q=0042');
    await screen.findByText('7 results');
    await click('Gate to Airport', 'link');
    await click(/^Next/, 'button', await dialog('Gate to Airport'));
    await click('Select all by this author', 'button', await dialog('Room to let'));
    await screen.findByRole('toolbar', { name: '1 selected' });
    expect(screen.getByRole('checkbox', { name: /Room to let/ })).toBeChecked();
    expect(screen.getByRole('checkbox', { name: /Library hours/ })).not.toBeChecked();
  });

  test('a file that is made with a list unread says so, in its name and in its rows', async () => {
    let file, name;
    URL.createObjectURL = (blob) => ((file = blob), 'blob:results');
    URL.revokeObjectURL = () => {};
    const keepName = function () {
      name = this.download;
    };
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(keepName);
    vi.spyOn(HTMLAnchorElement.prototype, 'dispatchEvent').mockImplementation(keepName);
    open('search?q=laptop', (api) => api.on(/rides/, refusal(500)));
    await click('Export what was read');
    await click('CSV', 'menuitem');
    await waitFor(() => expect(name).toMatch(/incomplete/i));
    expect(await file.text()).toMatch(/,Incomplete: not fully read\r?\n.*Laptop[^]*,Rides\s*$/);

    await user.selectOptions(screen.getByLabelText('List'), 'marketplace');
    await screen.findByRole('button', { name: 'Export' });
  });
});

describe('Ctrl-K', () => {
  const highlighted = (box) => document.getElementById(box.getAttribute('aria-activedescendant'));

  test('it opens over a drawer, which takes none of its keys and outlives its Escape', async () => {
    open('marketplace/m1/show');
    await dialog('Laptop');
    await user.keyboard('{Control>}k{/Control}jk');
    expect((await dialog('Search everything')).getByRole('combobox')).toHaveValue('jk');
    await user.keyboard('{Escape}');
    await dialog('Laptop');
    expect(address()).toBe(`${COLLEGE}/marketplace/m1/show`);
    await user.keyboard('{Control>}k{/Control}gold{Enter}');
    await dialog('Gold chain');
  });

  test('a late list takes the highlight only until the admin has moved it', async () => {
    const [students, events] = [gate(), gate()];
    open('rides', (api) => {
      api.on(/students.*limit=100\b/, students.hold);
      api.on(/events.*limit=100\b/, events.hold);
    });
    await click(/Search everything/);
    const box = (await dialog('Search everything')).getByRole('combobox');
    await user.type(box, 'talwar');
    await screen.findByRole('group', { name: 'Forums' });
    students.open();
    await waitFor(() => expect(highlighted(box)).toHaveTextContent(/^Vic Talwar/));
    await user.keyboard('{ArrowDown}');
    const chosen = highlighted(box);
    events.open();
    await screen.findByRole('group', { name: 'Events' });
    await waitFor(() => expect(highlighted(box)).toBe(chosen));
    await user.keyboard('{Enter}');
    await dialog('Library hours');
  });
});

describe('removing what a person posted', () => {
  test('it takes a post made since the page loaded, and a thread of theirs to reply in only if ticked', async () => {
    const api = open('people/vic');
    await screen.findByRole('button', { name: 'Remove what they posted' });
    api.rows.marketplace.push({ _id: 'm3', title: 'Phone', createdBy: VIC, createdAt: at(11) });
    await click('Remove what they posted');
    const asked = await dialog('Take action on Vic Talwar?');
    const thread = asked.getByRole('checkbox', { name: 'Delete the thread “Library hours”' });
    expect(thread).not.toBeChecked();
    await user.click(thread);
    await click('Delete', 'button', asked);
    await screen.findByText('5 done, 0 failed, 0 not tried');
    expect(writes(api)).toEqual(['DELETE f1', 'DELETE f2', 'DELETE m1', 'DELETE m3', 'PUT e1 rejected']);
  });

  test('their replies are still listed once the account is gone and they have no author', async () => {
    const api = open('people/vic');
    await click('Remove what they posted');
    const asked = await dialog('Take action on Vic Talwar?');
    await click('Delete the account', 'checkbox', asked);
    await click('Delete', 'button', asked);
    await screen.findByText('4 done, 0 failed, 0 not tried');
    api.rows.events = [];
    api.rows.forums[0].replies[0].createdBy = null;
    await click('Close', 'button', within(screen.getByRole('dialog')));
    await click('Refresh');
    await screen.findByText(/^0 posts, 1 reply, 0 events/);
    expect(screen.getByText('Cheap books on 9000000042')).toBeVisible();
    expect(screen.queryByText('I am the other one')).toBeNull();
  });
});

describe('What is new', () => {
  async function firstVisit() {
    const api = open('activity');
    await waitFor(() => expect(Object.keys(localStorage).join()).toContain('activity.seenUpTo'));
    return api;
  }
  const settled = async (summary) => {
    await screen.findByText(summary);
    await waitFor(() => expect(screen.queryByRole('progressbar')).toBeNull());
    await act(async () => {});
  };

  test('what was not drawn is still new at the next visit, and comes first', async () => {
    const api = await firstVisit();
    const post = (n) => ({ _id: `n${n}`, title: `Post ${n}`, createdBy: JOSE, createdAt: at(11, n) });
    api.rows.marketplace.push(...times(45, post));
    reopen(`${COLLEGE}/activity`, api);
    await settled('45 new since you last looked');
    reopen(`${COLLEGE}/activity`, api);
    await settled('25 new since you last looked');
    expect([screen.queryByText('Post 26'), screen.getByText('Post 25').tagName]).toEqual([null, 'A']);
    await click('Mark all as seen');
    await screen.findByText('Nothing new since you last looked');
  });

  test('an arrival reads again, and "Nothing new" does not outlast its read', async () => {
    const api = await firstVisit();
    await click('Rides', 'link', within(screen.getAllByRole('navigation')[0]));
    await screen.findByRole('heading', { name: 'Rides' });
    const forums = gate();
    api.on(/forums/, forums.hold, 1);
    await click('What is new', 'link');
    await screen.findByText('Newest first');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    forums.open();
    await settled('Nothing new since you last looked');
    await act(() => vi.advanceTimersByTimeAsync(60_000));
    expect(screen.getByText(/^Last read at/)).toBeVisible();

    api.rows.forums.push({ _id: 'f3', title: 'Monday', createdBy: JOSE, createdAt: at(10) });
    fireEvent.click(screen.getByRole('button', { name: 'Refresh' }));
    await screen.findByText('1 new since you last looked');
  });
});
