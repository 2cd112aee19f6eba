// react-admin's own components and hooks, used as its documentation shows, on a resource that the product lacks.
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import { screen, waitFor, within } from '@testing-library/react';
import * as ra from 'react-admin';
import { describe, expect, test, vi } from 'vitest';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { person } from '../../src/dataProvider/records.ts';
import * as read from '../../src/dataProvider/values.ts';
import { author, text } from '../../src/fields/index.ts';
import { defineResource } from '../../src/resources/declaration.ts';
import { resources } from '../../src/resources/index.ts';
import { CLOSES_BACK } from '../../src/views/record/addresses.ts';
import { gate, refusal, students, times } from '../support/fakeApi.ts';
import { address, click, COLLEGE, dialog, fill, openAt, rowOf, user } from './open.ts';

const body = ['name', 'city'];
endpoints.teams = {
  role: 'collegeAdmin',
  list: '/team/get-all-teams',
  searchBy: 'name',
  filters: ['city'],
  create: { path: '/team/create-team', body },
  update: { path: '/team/update-team/{id}', body },
  recordKey: 'team',
  delete: '/team/delete-team/{id}',
  fields: { name: read.text, city: read.text, captain: person },
};

const rows = () => ({
  students: students(2),
  teams: [
    { _id: 't1', name: 'Owls', city: 'Pune', captain: { _id: 's1', firstName: 'Student', lastName: '001' } },
    { _id: 't2', name: 'Bats', city: 'Agra', captain: 's2' },
    { _id: 't3', name: 'Cubs', city: 'Pune', captain: 's1' },
  ],
});

const place = resources.length;
function openTeams(path, options, apiRows = rows()) {
  resources[place] = defineResource('teams', {
    label: 'Teams',
    noun: { one: 'team', many: 'teams' },
    icon: GroupsIcon,
    recordRepresentation: (team) => team.name,
    fields: [text('name', 'Name'), text('city', 'City'), author('Captain', { source: 'captain' })],
    ...options,
  });
  return openAt(`${COLLEGE}/teams${path}`, { rows: apiRows });
}

const names = () =>
  screen.queryAllByText(/^(Owls|Bats|Cubs|Elks)$/, { selector: 'td, td *' }).map((cell) => cell.textContent);
const expectNames = (...expected) => waitFor(() => expect(names()).toEqual(expected));
const expectNoRawKey = () => expect(document.body.innerHTML).not.toMatch(/\b(ra|resources)\.\w+\./);
const press = async (words, scope = screen) => user.click(await scope.findByText(words));

const form = (
  <ra.SimpleForm>
    <ra.TextInput source="name" validate={ra.required()} />
    <ra.TextInput source="city" />
  </ra.SimpleForm>
);

test('resources are registered, and their paths and buttons lead to the console’s own screens', async () => {
  let definitions, createPath;
  function list() {
    [definitions, createPath] = [ra.useResourceDefinitions(), ra.useCreatePath()];
    return (
      <>
        <ra.CreateButton />
        <ra.Datagrid rowClick={false}>
          <ra.TextField source="name" />
          <ra.ShowButton />
          <ra.EditButton />
        </ra.Datagrid>
        <ra.Pagination />
      </>
    );
  }
  const teams = [...rows().teams, ...times(9, (n) => ({ _id: `more${n}`, name: `Team ${n}` }))];
  openTeams('', { views: { list } }, { teams });
  await rowOf('Owls');
  expectNoRawKey();
  await screen.findByText('1-10 of 12');
  expect(definitions).toMatchObject({
    teams: { hasList: true, hasShow: true, hasEdit: true, hasCreate: true, options: { label: 'Teams' } },
    students: { hasList: true, hasShow: true, hasEdit: false, hasCreate: false },
  });
  expect(createPath({ resource: 'students', id: 's1', type: 'show' })).toBe(`${COLLEGE}/students/s1/show`);

  for (const [button, title, path, leave] of [
    ['Show', 'Owls', '/t1/show', 'Close'],
    ['Edit', 'Update Team', '/t1', 'Cancel'],
    ['Create', 'Add Team', '/create', 'Cancel'],
  ]) {
    await user.click((await screen.findAllByText(button))[0]);
    const opened = await dialog(title);
    expect(address()).toBe(`${COLLEGE}/teams${path}`);
    await click(leave, 'button', opened);
    await waitFor(() => expect(address()).toBe(`${COLLEGE}/teams`));
  }
  await user.click(screen.getByLabelText('Go to next page'));
  await rowOf('Team 9');
});

test('a cell has its record, and references resolve both ways with one read of each list', async () => {
  const api = openTeams('', {
    fields: [
      { ...text('name', 'Name'), cell: () => <ra.TextField source="name" /> },
      {
        ...text('city', 'Captain'),
        cell: () => <ra.ReferenceField source="captain.id" reference="students" />,
      },
    ],
    views: {
      show: () => (
        <ra.ReferenceManyField source="captain.id" reference="teams" target="captain">
          <ra.SingleFieldList linkType={false}>
            <ra.ChipField source="name" />
          </ra.SingleFieldList>
        </ra.ReferenceManyField>
      ),
    },
  });
  const captain = await (await rowOf('Bats')).findByRole('link', { name: 'Student 002' });
  expect(captain).toHaveAttribute('href', `${COLLEGE}/students/s2/show`);
  const isWholeRead = ({ path, query }) => path === endpoints.students.list && query.limit !== '1';
  expect(api.calls.filter(isWholeRead)).toHaveLength(1);

  await press('Owls');
  const drawer = await dialog('Owls');
  await drawer.findByText('Cubs');
  expect(drawer.queryByText('Bats')).toBeNull();
});

test('closing a record that another one linked to returns to that one', async () => {
  const show = () => (
    <ra.Link to={`${COLLEGE}/teams/t3/show`} state={CLOSES_BACK}>
      Rivals
    </ra.Link>
  );
  openTeams('/t1/show', { views: { show } });
  await press('Rivals');
  await click('Close', 'button', await dialog('Cubs'));
  await dialog('Owls');
});

test('an author can be in any field', async () => {
  openTeams('');
  const link = (await rowOf('Owls')).getByRole('link', { name: 'Student 001' });
  expect(link).toHaveAttribute('href', `${COLLEGE}/people/s1`);
});

test('List filters and sorts a DataTable, and Create adds to it', async () => {
  const list = () => (
    <ra.List filters={[<ra.TextInput key="city" source="city" alwaysOn />]} debounce={0}>
      <ra.DataTable>
        <ra.DataTable.Col source="name" />
      </ra.DataTable>
    </ra.List>
  );
  const create = () => <ra.Create redirect="list">{form}</ra.Create>;
  const api = openTeams('', { pages: { list, create } });
  await expectNames('Owls', 'Bats', 'Cubs');
  await press('Name', within(screen.getByRole('table')));
  await expectNames('Bats', 'Cubs', 'Owls');
  await fill('City', 'Pune');
  await expectNames('Cubs', 'Owls');

  await press('Create');
  await screen.findByText('Save');
  await fill('City', 'Pune');
  await press('Save');
  await screen.findByText('Required');
  await fill(/^Name/, 'Elks');
  await press('Save');
  await screen.findByText('Element created');
  await expectNames('Cubs', 'Elks', 'Owls');
  expect(api.writes()).toMatchObject([{ method: 'POST', body: { name: 'Elks', city: 'Pune' } }]);
  expectNoRawKey();
});

describe.each(['pessimistic', 'optimistic', 'undoable'])('in %s mode', (mode) => {
  const REFUSAL = 'Not 100%{x} yours. |||| $& ra.action.save';
  const list = () => (
    <ra.List actions={false} pagination={false}>
      <ra.Datagrid rowClick={false} bulkActionButtons={<ra.BulkDeleteButton mutationMode={mode} />}>
        <ra.TextField source="name" />
        <ra.EditButton />
        <ra.DeleteButton mutationMode={mode} />
      </ra.Datagrid>
    </ra.List>
  );
  const edit = () => <ra.Edit mutationMode={mode}>{form}</ra.Edit>;
  const open = (path = '') => openTeams(path, { pages: { list, edit } });

  /** An undoable write waits for its toast to go. */
  async function letItGo(api) {
    if (mode !== 'undoable') return;
    const before = api.writes().length;
    const toast = within((await screen.findByText('Undo')).parentElement);
    expect(api.writes()).toHaveLength(before);
    await user.click(toast.getByLabelText('Dismiss'));
  }
  const confirm = async (api) => (mode === 'undoable' ? letItGo(api) : press('Confirm'));

  test('Edit saves, and a refusal is rolled back and reported', async () => {
    const api = open();
    const slow = gate();
    api.on(/^PUT/, (call) => slow.hold(call, refusal(409, REFUSAL)), 1);
    await press('Edit', await rowOf('Owls'));
    await fill(/^Name/, 'Elks');
    await press('Save');
    if (mode !== 'pessimistic') await expectNames('Elks', 'Bats', 'Cubs');
    await letItGo(api);
    slow.open();
    await screen.findByText(REFUSAL);

    if (mode !== 'pessimistic') {
      await press('Edit', await rowOf('Owls'));
      await fill(/^Name/, 'Elks');
    }
    await press('Save');
    await screen.findByText('Element updated');
    await letItGo(api);
    await waitFor(() => expect(api.rows.teams[0]).toMatchObject({ name: 'Elks', city: 'Pune' }));
    await expectNames('Elks', 'Bats', 'Cubs');
  });

  test('DeleteButton and bulk delete send, and bring back what is refused', async () => {
    const api = open();
    await press('Delete', await rowOf('Owls'));
    await confirm(api);
    await waitFor(() => expect(api.rows.teams).toHaveLength(2));
    await expectNames('Bats', 'Cubs');
    await waitFor(() => expect(screen.queryByText('Confirm')).toBeNull());

    api.on(/^DELETE .*t3/, refusal(403, REFUSAL));
    await user.click(screen.getByLabelText('Select all'));
    await press('Delete', within((await screen.findByText('2 items selected')).closest('[data-test]')));
    await confirm(api);
    expect(await screen.findByRole('alert', { hidden: true })).toHaveTextContent(REFUSAL);
    await expectNames('Cubs');
    expect(api.rows.teams).toMatchObject([{ name: 'Cubs' }]);
  });

  test('the data hooks read and write', async () => {
    function list() {
      const { data = [] } = ra.useGetList('teams', { sort: { field: 'name', order: 'DESC' } });
      const { data: one } = ra.useGetOne('teams', { id: 't2' });
      const notify = ra.useNotify();
      const onSuccess = () => notify('Moved', { undoable: mode === 'undoable', autoHideDuration: 1 });
      const [moveMany] = ra.useUpdateMany(
        'teams',
        { ids: ['t1', 't2'], data: { city: 'Goa' } },
        { mutationMode: mode, onSuccess },
      );
      return <button onClick={() => moveMany()}>{`${data.map(({ city }) => city)} and ${one?.city}`}</button>;
    }
    const api = openTeams('', { pages: { list } });
    await press('Pune,Pune,Agra and Agra');
    await screen.findByText('Goa,Pune,Goa and Goa');
    await waitFor(() => expect(api.writes()).toHaveLength(2));
    expect(api.rows.teams.map(({ name, city }) => `${name} ${city}`)).toEqual([
      'Owls Goa',
      'Bats Goa',
      'Cubs Pune',
    ]);
  });

  if (mode !== 'undoable') return;
  test('Undo takes back its own write and no other', async () => {
    const api = open();
    await press('Delete', await rowOf('Owls'));
    await press('Delete', await rowOf('Bats'));
    await expectNames('Cubs');
    await letItGo(api);
    await press('Undo');
    await expectNames('Bats', 'Cubs');
    expect(api.writes()).toMatchObject([{ path: '/team/delete-team/t1' }]);
  });

  test('log-out asks before it drops a write that still waits', async () => {
    const api = open();
    const confirmed = vi.spyOn(window, 'confirm').mockReturnValue(false);
    await press('Delete', await rowOf('Owls'));
    await screen.findByText('Undo');
    await press('Nora Quill');
    await press('Log out');
    expect(confirmed).toHaveBeenCalledWith(expect.stringContaining('has not been sent yet'));
    expect(api.user).not.toBeNull();
  });
});
