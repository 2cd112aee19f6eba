import { fireEvent, screen, waitFor, within } from '@testing-library/react';
// The forms' inputs, which would otherwise be loaded within a test's time.
import 'react-admin';
import { describe, expect, test } from 'vitest';
import { replies } from '../../src/dataProvider/records.ts';
import { replyKey } from '../../src/resources/replies.ts';
import { refusal, students, times } from '../support/fakeApi.ts';
import { click, COLLEGE, dialog, openAt, rowOf, user } from './open.ts';

/** Has the list read again, as coming back to the window does. */
const refreshUntil = (check) =>
  waitFor(() => {
    window.dispatchEvent(new Event('focus'));
    check();
  });

const numbers = () => [
  { _id: 'n1', title: 'Police', subTitle: 'City', number: '100' },
  { _id: 'n2', title: 'Gate', subTitle: 'North', number: '112 / 0120 555 0300 ext. 214' },
];

describe('nothing of one record is shown under another', () => {
  test('in the drawer', async () => {
    const marketplace = [
      { _id: 'm1', title: 'Laptop', description: 'Pay first', createdBy: { _id: 'u1', firstName: 'Vik' } },
      { _id: 'm2', title: 'Bicycle', description: 'Six gears', createdBy: { _id: 'u2', firstName: 'Ila' } },
    ];
    const api = openAt(`${COLLEGE}/marketplace`, { rows: { marketplace } });
    await click('Laptop', 'link');
    await dialog('Laptop');
    await user.keyboard('j');
    const drawer = await dialog('Bicycle');
    expect(drawer.getByText('Six gears')).toBeVisible();
    expect([drawer.queryByText('Pay first'), drawer.queryByText('Vik')]).toEqual([null, null]);
    await click('Delete', 'button', drawer);
    await click('Delete', 'button', await dialog('Are you sure?'));
    await screen.findByText('Item deleted');
    expect(api.writes()).toMatchObject([{ path: '/collegeadmin/marketplace/m2' }]);
    await waitFor(() => expect(location.pathname).toBe(`${COLLEGE}/marketplace`));
  });

  test('in a form that the history leads to from another', async () => {
    const api = openAt(`${COLLEGE}/security-numbers/n1`, { rows: { 'security-numbers': numbers() } });
    await screen.findByDisplayValue('Police');
    history.pushState(null, '', `${COLLEGE}/security-numbers/n2`);
    fireEvent.popState(window);
    fireEvent.change(await screen.findByDisplayValue('Gate'), { target: { value: 'Main gate' } });
    expect(screen.queryByDisplayValue('City')).toBeNull();
    await click('Update');
    await waitFor(() => expect(api.writes()).toHaveLength(1));
    expect(api.writes()[0]).toMatchObject({
      path: expect.stringMatching(/n2$/),
      body: { subTitle: 'North' },
    });
  });
});

describe('a refresh does not count as seen', () => {
  test('under an open status menu', async () => {
    const rows = { students: students(2) };
    const api = openAt(`${COLLEGE}/students`, { rows });
    const menu = await screen.findByLabelText('Change status: Student 001');
    await user.click(menu);
    rows.students[0].status = 'Rejected';
    await refreshUntil(() => within(menu.closest('tr')).getByText('Rejected'));
    fireEvent.change(menu, { target: { value: 'approved' } });
    await screen.findByText(/Someone else rejected it meanwhile/);
    expect(api.writes()).toEqual([]);

    // Now they know, and begin again.
    await user.selectOptions(menu, 'Approve');
    await waitFor(() => expect(rows.students[0].status).toBe('approved'));
  });

  test.each(['Approve', 'Delete'])('in an open drawer, for %s', async (action) => {
    const rows = { students: students(2) };
    const api = openAt(`${COLLEGE}/students`, { rows });
    await click('Student 001', 'link');
    const drawer = await dialog('Student 001');
    rows.students[0].status = 'Rejected';
    await refreshUntil(() => drawer.getByText('Rejected'));
    await click(action, 'button', drawer);
    if (action === 'Delete') await click('Delete', 'button', await dialog('Are you sure?'));
    await screen.findByText(/Someone else rejected it meanwhile/);
    expect(api.writes()).toEqual([]);
  });
});

test('no key that moves a closed select reaches it, in a browser that has no showPicker', async () => {
  openAt(`${COLLEGE}/students`, { rows: { students: students(1) } });
  const menu = await screen.findByLabelText('Change status: Student 001');
  expect('showPicker' in menu).toBe(false);
  const reaching = (keys) => keys.filter((key) => fireEvent.keyDown(menu, { key }));
  expect(reaching([' ', 'Enter', 'Tab'])).toEqual([' ', 'Enter', 'Tab']);
  expect(reaching(['ArrowDown', 'ArrowUp', 'ArrowRight', 'PageDown', 'Home', 'End', 'a'])).toEqual([]);
});

describe('a thread’s replies', () => {
  const reply = (n) => ({ name: 'Ila', replyText: `Reply ${n}`, createdAt: '2026-03-01T10:00:00Z' });
  const thread = (count) => ({ forums: [{ _id: 'f1', title: 'Mess food', replies: times(count, reply) }] });

  test.each([
    ['drawer', 'Mess food', 'link'],
    ['dialog', 'Replies: Mess food', 'button'],
  ])(
    'are read again for the %s, which never says there are none from an old row',
    async (_view, name, role) => {
      const rows = thread(0);
      openAt(`${COLLEGE}/forums`, { rows });
      await rowOf('Mess food');
      rows.forums[0].replies.push(reply(1));
      await click(name, role);
      await screen.findByRole('dialog');
      expect(screen.queryByText('No replies found.')).toBeNull();
      await screen.findByText('Reply 1');
    },
  );

  test('are not said to be none when that read fails', async () => {
    const api = openAt(`${COLLEGE}/forums`, { rows: thread(0) });
    await rowOf('Mess food');
    const mend = api.on(/get-all-forums/, refusal(500, 'Down'));
    await click('Mess food', 'link');
    await screen.findByText('Could not load the replies.');
    expect(screen.queryByText('No replies found.')).toBeNull();
    mend();
    await click('Retry', 'button', await dialog('Mess food'));
    await screen.findByText('No replies found.');
  });

  test('open at the one in the address, however far down', async () => {
    const [wanted] = replies([reply(14)], '');
    openAt(`${COLLEGE}/forums/f1/show#${replyKey(wanted)}`, { rows: thread(20) });
    const current = await (await dialog('Mess food')).findByRole('listitem', { current: true });
    expect(current).toHaveTextContent('Reply 14');
  });
});

test('each security number is a link that calls it, and an extension is not', async () => {
  openAt(`${COLLEGE}/security-numbers`, { rows: { 'security-numbers': numbers() } });
  await rowOf('Police');
  const calls = screen.getAllByRole('link').map((link) => link.getAttribute('href'));
  expect(calls.filter((href) => href.startsWith('tel:'))).toEqual(['tel:100', 'tel:112', 'tel:01205550300']);
});
