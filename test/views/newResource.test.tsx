// The three steps of docs/adding-a-resource.md, carried out on the modules as they load.
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import { screen, within } from '@testing-library/react';
import { useListContext } from 'ra-core';
import { expect, test } from 'vitest';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { person } from '../../src/dataProvider/records.ts';
import * as read from '../../src/dataProvider/values.ts';
import { author, quantity, select, status, statusFilter, text } from '../../src/fields/index.ts';
import { defineResource } from '../../src/resources/declaration.ts';
import { resources } from '../../src/resources/index.ts';
import { click, COLLEGE, dialog, fill, openAt, user } from './open.ts';

endpoints.clubs = {
  role: 'collegeAdmin',
  list: '/club/get-all-clubs',
  searchBy: 'name',
  filters: ['category', 'status'],
  approve: '/collegeadmin/approve-club/{id}',
  delete: '/collegeadmin/delete-club/{id}',
  fields: {
    name: read.text,
    category: read.text,
    members: read.number,
    createdBy: person,
    status: read.approval,
  },
};

const clubs = defineResource('clubs', {
  label: 'Clubs',
  noun: { one: 'club', many: 'clubs' },
  icon: GroupsIcon,
  recordRepresentation: (club) => club.name,
  fields: [
    text('name', 'Name'),
    text('category', 'Category'),
    quantity('members', 'Members'),
    author('Founder'),
    status(),
  ],
  filters: [select('category', 'Category'), statusFilter()],
  texts: { search: 'Search by name' },
});

resources.push(clubs);

const rows = () => ({
  clubs: [
    { _id: 'c1', name: 'Chess', category: 'Games' },
    { _id: 'c2', name: 'Choir', category: 'Music' },
    { _id: 'c3', name: 'Jazz', category: 'Music' },
  ],
});

test('it gets a menu entry, search, filters and delete', async () => {
  const api = openAt(`${COLLEGE}/rides`, { rows: rows() });
  await click('Clubs', 'link');
  await click('Filters');
  await screen.findByText('Music', { selector: 'option' });
  await user.selectOptions(screen.getByLabelText('Category'), 'Music');
  await fill('Search by name', 'ch');
  await screen.findByText('Showing 1 to 1 of 1 clubs');
  await click('Delete: Choir');
  await click('Delete', 'button', await dialog('Are you sure?'));
  await screen.findByText('Club deleted');
  await screen.findByText('No clubs found');
  expect(api.writes()).toMatchObject([{ method: 'DELETE', path: '/collegeadmin/delete-club/c2' }]);
});

test('it gets the queue, bulk actions and global search', async () => {
  openAt(`${COLLEGE}/review`, { rows: rows() });
  await screen.findByRole('article', { name: 'Chess' });
  await click('Search everything');
  await user.type((await dialog('Search everything')).getByRole('combobox'), 'jazz');
  await click(/Jazz/, 'option');
  await click('Select all 1');
  await click('Approve', 'button', within(await screen.findByRole('toolbar')));
  await click('Approve', 'button', await dialog('Approve 1 club?'));
  expect(await screen.findByText('1 done, 0 failed, 0 not tried')).toBeVisible();
});

test('it can replace a view with one that uses react-admin’s list context', async () => {
  function Cloud() {
    const { data = [], setFilters } = useListContext();
    return (
      <button onClick={() => setFilters({ category: 'Games' })}>{data.map(({ name }) => name).join()}</button>
    );
  }
  clubs.views = { list: Cloud };
  openAt(`${COLLEGE}/clubs`, { rows: rows() });
  await click('Chess,Choir,Jazz');
  expect(await screen.findByRole('button', { name: 'Chess' })).toBeVisible();
});

test('a view that fails to render leaves the shell standing', async () => {
  clubs.views = { list: () => JSON.parse('{') };
  openAt(`${COLLEGE}/clubs`);
  expect(await screen.findByRole('alert')).toHaveTextContent('Reload');
  await click('Rides', 'link');
  await screen.findByText('No ride found');
});
