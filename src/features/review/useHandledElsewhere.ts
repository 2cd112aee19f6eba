import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useChangesByOthers } from '../../hooks/teamwork.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useOnWrites } from '../../views/writes/useOnWrites.ts';
import { itemKey } from './item.ts';
import type { Handled, Queue } from './Queue.ts';

const STATUS_AFTER: Record<string, string> = { approve: 'approved', reject: 'rejected' };
/** A poll names only so many of the colleagues' writes. */
const MOST_ENTRIES = 200;

/** Tells the queue of rows that a job, a list or a colleague has decided or deleted. */
export function useHandledElsewhere(queue: Queue, readAgain: () => unknown): void {
  const api = useApi();
  const { current, isCurrentMissing, handled } = queue.state;

  useOnWrites((written) =>
    queue.markHandled(
      written.flatMap(({ write, outcome, record }): [string, Handled][] =>
        write.row && record !== undefined && record?.status !== 'pending'
          ? [[itemKey(write.declaration.name, write.row.id), { row: record, isOwn: outcome.is === 'done' }]]
          : [],
      ),
    ),
  );

  useChangesByOthers(({ entries }) => {
    const done = entries.filter(
      ({ outcome, action }) => outcome === 'done' && (action === 'delete' || action in STATUS_AFTER),
    );
    queue.markHandled(
      done.map(({ resource, recordId: id, action, admin }) => {
        const status = STATUS_AFTER[action];
        return [itemKey(resource, id), { row: status ? { id, status } : null, by: admin.name, isOwn: false }];
      }),
    );
    // A script's entry has no name, and its call does not tell a student from an alumnus.
    const isUnclear = done.some(({ name }) => !name);
    if (entries.length >= MOST_ENTRIES || isUnclear) readAgain();
  });

  // An override needs the row as it is now. And a missing item may just have been pushed past the rows read.
  const doubted = isCurrentMissing || handled ? current : undefined;
  const { data: now } = useQuery({
    queryKey: ['reviewItem', doubted?.key, handled?.by, handled?.isOwn],
    queryFn: doubted
      ? async ({ signal }): Promise<Row | null> =>
          (await api.reread(doubted.kind.name, { record: doubted.row, signal })).data ?? null
      : skipToken,
    gcTime: 0,
  });
  const key = doubted?.key;
  useEffect(() => {
    if (key && now !== undefined && now?.status !== 'pending') queue.markHandled([[key, { row: now }]]);
  }, [key, now, queue]);
}
