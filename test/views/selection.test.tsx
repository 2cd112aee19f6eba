import { screen, waitFor } from '@testing-library/react';
import { useRecordSelection, useUnselect, useUnselectAll } from 'ra-core';
import { expect, test } from 'vitest';
import { students as declaration } from '../../src/resources/entities/students.ts';
import { students } from '../support/fakeApi.ts';
import { click, COLLEGE, openAt, user } from './open.ts';

function StockHooks() {
  const [ids, { select }] = useRecordSelection({ resource: 'students' });
  const unselect = useUnselect('students');
  const unselectAll = useUnselectAll('students');
  return (
    <>
      <output>Ids: {ids.join()}</output>
      <button onClick={() => select(['s2', 's3'])}>Choose two</button>
      <button onClick={() => unselect(['s2'])}>Drop one</button>
      <button onClick={() => unselectAll()}>Drop all</button>
    </>
  );
}

test('react-admin’s hooks read and change the selection, which no other tab can see', async () => {
  declaration.views = { filter: StockHooks };
  openAt(`${COLLEGE}/students`, { rows: { students: students(3) } });
  const expectTicks = (...ticks) =>
    waitFor(() =>
      expect(screen.getAllByLabelText(/^Select Student/).map(({ checked }) => checked)).toEqual(ticks),
    );
  await user.click(await screen.findByLabelText('Select Student 001'));
  await screen.findByText('Ids: s1');
  expect(Object.keys(localStorage).join()).not.toContain('selectedIds');
  await click('Choose two');
  await expectTicks(false, true, true);
  await click('Drop one');
  await expectTicks(false, false, true);
  await click('Drop all');
  await expectTicks(false, false, false);
});
