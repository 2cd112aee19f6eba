import { expect, test } from 'vitest';
import { dayFromNow, start, startCampus } from './campus.ts';

test('a report without a case is overdue after the fewest days that a category allows', async () => {
  const { data, lists } = await startCampus();
  const ann = data('ann');
  lists['anonymous-reports'].push(
    { _id: 'r3', title: 'Due today', createdAt: dayFromNow(-1) },
    { _id: 'r4', title: 'Undated' },
  );
  const neglected = async () =>
    (await ann.getList('anonymous-reports', { filter: { isNeglected: true } })).data.map(({ id }) => id);
  expect(await neglected()).toEqual(['r1', 'r2']);

  await ann.update('case-categories', { id: 'safety', data: { days: 2 } });
  expect(await neglected()).toEqual(['r2']);

  await start(ann, { join: { key: 'r2' } });
  expect(await neglected()).toEqual([]);
});
