import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { students } from '../support/fakeApi.ts';
import { click, COLLEGE, dialog, openAt, user } from './open.ts';

async function checkRoster(linesFor) {
  const rows = students(30).map((row) => ({ ...row, status: 'pending' }));
  const api = openAt(`${COLLEGE}/students`, { rows: { students: rows } });
  await click('Check roster');
  const file = new File([linesFor(rows.map(({ email }) => email)).join('\n')], 'roster.csv');
  await user.upload(await screen.findByLabelText('CSV or Excel file'), file);
  return { api, rows, roster: await dialog('Check roster') };
}

test('a withdrawn section starts unticked, and only the ticked sections are approved', async () => {
  const { api, rows, roster } = await checkRoster(([a, b, c, d]) => [
    'Year 1',
    'Email',
    a,
    b,
    'Year 2',
    c,
    'Withdrawn students',
    b,
    d,
  ]);
  const withdrawn = await roster.findByRole('checkbox', { name: /^Withdrawn students \(2 emails\)/ });
  expect(withdrawn).not.toBeChecked();
  expect(roster.getByText('5 lines read: 2 signed up, 3 left out.')).toBeVisible();
  expect(roster.getByRole('region', { name: 'Lines left out 3' })).toHaveTextContent(
    'Listed under “Withdrawn students”, which is unticked',
  );

  await user.click(withdrawn);
  expect(roster.getByRole('button', { name: 'Approve 4' })).toBeEnabled();
  await user.click(withdrawn);
  await click('Year 2 (1 email)', 'checkbox');
  await click('Approve 1');
  const writes = () => api.calls.filter(({ method }) => method !== 'GET');
  await screen.findByText(/1 done/);
  await waitFor(() =>
    expect(writes().map(({ path }) => path)).toEqual([expect.stringContaining(rows[0]._id)]),
  );
});

test('a plain list has nothing to tick, and a long group is shown a page at a time', async () => {
  const { roster } = await checkRoster((emails) => ['Email', ...emails]);
  const group = within(await roster.findByRole('region', { name: 'Pending and on the roster 30' }));
  expect(roster.queryByRole('checkbox')).toBeNull();
  expect(group.getAllByRole('row')).toHaveLength(1 + 20);
  await click('Next rows', 'button', group);
  expect(group.getAllByRole('row')).toHaveLength(1 + 10);
});
