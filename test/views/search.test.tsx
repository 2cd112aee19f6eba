import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { gate, refusal } from '../support/fakeApi.ts';
import { address, click, COLLEGE, dialog, openAt, user } from './open.ts';

async function search(text, rows, prepare?) {
  const api = openAt(`${COLLEGE}/events`, { rows }, prepare);
  await screen.findByText('No events found');
  await user.keyboard('{Control>}k{/Control}');
  await user.type((await dialog('Search everything')).getByRole('combobox'), text);
  return api;
}

test('a screen is found by name', async () => {
  await search('lost and{Enter}', {});
  expect(await screen.findByRole('heading', { name: 'Lost & Found' })).toBeVisible();
});

test('results come by kind as each list answers, and a failing list hides no other', async () => {
  const rows = {
    forums: [{ _id: 'f', title: 'Gate code' }],
    'security-numbers': [
      { _id: 'n', title: 'Main gate' },
      { _id: 'm', title: 'Fire' },
    ],
  };
  const api = await search('gate', rows, (api) => {
    api.on(/rides.*search/, refusal(500));
    api.on(/students.*search/, gate().hold);
  });
  const group = async (name) => within(await screen.findByRole('group', { name })).getAllByRole('option');
  expect((await group('Forums'))[0]).toHaveTextContent('Gate code');
  expect(await group('Security Numbers')).toHaveLength(1);
  expect(await screen.findByRole('alert')).toHaveTextContent('Could not search Rides');
  expect(api.calls.filter(({ path }) => /superadmin|common/.test(path))).toEqual([]);
});

test('a result opens its list narrowed to it, even among rows of the same name', async () => {
  await search('airport', {
    rides: ['Gate', 'Hostel'].map((pickup) => ({ _id: pickup, pickup, destination: 'Airport' })),
  });
  await screen.findByRole('option', { name: /Hostel to Airport/ });
  await user.keyboard('{ArrowDown}{Enter}');
  await screen.findByText('Showing 1 to 1 of 1 rides');
  expect([address(), screen.queryByText('Gate')]).toEqual([
    `${COLLEGE}/rides?search=Airport&only=Hostel`,
    null,
  ]);
  await click('Clear Filters');
  await screen.findByText('Showing 1 to 2 of 2 rides');
});
