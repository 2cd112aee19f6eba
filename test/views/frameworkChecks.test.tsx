// react-admin's own buttons and hooks do not write over a colleague's change.
import { screen } from '@testing-library/react';
import * as ra from 'react-admin';
import { describe, expect, test } from 'vitest';
import { declarationOf } from '../../src/resources/index.ts';
import { refusal, students } from '../support/fakeApi.ts';
import { COLLEGE, openAt, rowOf, user } from './open.ts';

const gates = () => [
  { _id: 'n1', title: 'Gate', number: '100' },
  { _id: 'n2', title: 'Clinic', number: '102' },
];
const press = async (words, scope = screen) => user.click(await scope.findByText(words));
const written = (api) => api.writes().map(({ path }) => path.split('/').at(-1));

describe.each(['pessimistic', 'optimistic', 'undoable'])('in %s mode', (mutationMode) => {
  /** The list, with a button for each hook. */
  async function open(resource, rows, useWrite = () => [() => {}]) {
    function list() {
      const notify = ra.useNotify();
      const [write] = useWrite({
        mutationMode,
        onSuccess: () => notify('Asked', { undoable: mutationMode === 'undoable', autoHideDuration: 1 }),
        onError: (error) => notify(error.message, { type: 'error' }),
      });
      return (
        <>
          <button onClick={() => write()}>Go</button>
          <ra.Datagrid rowClick={false} bulkActionButtons={false}>
            <ra.FunctionField label="Row" render={({ id }) => id} />
            <ra.DeleteButton mutationMode={mutationMode} />
          </ra.Datagrid>
        </>
      );
    }
    declarationOf(resource).views = { list };
    const api = openAt(`${COLLEGE}/${resource}`, { rows: { [resource]: rows } });
    await rowOf(rows[0]._id);
    return api;
  }

  test('DeleteButton leaves a row that a colleague has approved', async () => {
    const api = await open('students', students(2));
    api.rows.students[0].status = 'approved';
    await press('Delete', await rowOf('s1'));
    if (mutationMode !== 'undoable') await press('Confirm');
    else await user.click(await screen.findByLabelText('Dismiss'));
    await screen.findByText('Skipped Student 001. Someone else approved it meanwhile.');
    await rowOf('s1');
    expect(api.writes()).toEqual([]);
  });

  test('useUpdate, given only an id, does not write over an edit of the same field', async () => {
    const api = await open('security-numbers', gates(), (options) =>
      ra.useUpdate('security-numbers', { id: 'n1', data: { number: '911' } }, options),
    );
    api.rows['security-numbers'][0].number = '112';
    await press('Go');
    await screen.findByText(/^Skipped Gate\. Someone else changed its .* to “112”/);
    expect(api.writes()).toEqual([]);
  });

  test('useUpdateMany decides the rows that are as they were, and names the one that is not', async () => {
    const api = await open('students', students(3), (options) =>
      ra.useUpdateMany('students', { ids: ['s1', 's2', 's3'], data: { status: 'approved' } }, options),
    );
    api.rows.students[1].status = 'rejected';
    await press('Go');
    await screen.findByText(/^1 of 3 failed\. Skipped Student 002\. Someone else rejected it/);
    expect(written(api)).toEqual(['s1', 's3']);
  });

  test('useDeleteMany sends nothing when the rows cannot be checked', async () => {
    const api = await open('security-numbers', gates(), (options) =>
      ra.useDeleteMany('security-numbers', { ids: ['n1', 'n2'] }, options),
    );
    api.on(/^GET.*limit=100/, refusal(403, 'Locked'));
    await press('Go');
    await screen.findByText(/could not be checked\. Locked/);
    await rowOf('n2');
    expect(api.writes()).toEqual([]);
  });
});
