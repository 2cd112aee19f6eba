import type { CampusDataProvider } from '../../../dataProvider/index.ts';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { declarationOf } from '../../../resources/index.ts';
import { keyOf, type Target } from '../../../views/writes/write.ts';
import type { ReadsEntries } from './useHistory.ts';

/** A refused write did nothing, and the platform has no call that brings a deleted row back. */
export const canBePutRight = ({ action, outcome, recordId, resource }: Entry): boolean =>
  action !== 'delete' && outcome !== 'refused' && recordId !== '' && declarationOf(resource) !== undefined;

export interface RowsNow {
  /** Those that are still as the job left them. */
  targets: Target[];
  /** How many have been decided again, even back to the same status. That is not to be undone with the job. */
  changed: number;
  /** The same, of rows that have no status. */
  edited: number;
  unlisted: number;
}

/** Takes rows as a job left them, and reads each of their lists once. */
export async function readRowsNow(
  api: Pick<CampusDataProvider, 'getMany' | 'getAll'>,
  job: string,
  asLeft: Target[],
  signal: AbortSignal,
): Promise<RowsNow> {
  const now: RowsNow = { targets: [], changed: 0, edited: 0, unlisted: 0 };
  const read: (Target & { statusAsLeft: unknown })[] = [];
  for (const declaration of new Set(asLeft.map((target) => target.declaration))) {
    // A write that was tried twice has two entries.
    const statuses = new Map(
      asLeft.filter((target) => target.declaration === declaration).map(({ row }) => [row.id, row.status]),
    );
    const rows: Row[] = (await api.getMany(declaration.name, { ids: [...statuses.keys()], signal })).data;
    now.unlisted += statuses.size - rows.length;
    for (const row of rows) read.push({ declaration, row, statusAsLeft: statuses.get(row.id) });
  }

  // After the rows, so that a change which this misses is later than their position, and the journal refuses the write.
  const { data: entries } = await (api as unknown as ReadsEntries).getAll('history', {
    filter: { job },
    signal,
  });
  const touched = new Set(
    entries
      .filter(({ changedSince }) => changedSince)
      .map(({ resource, recordId }) => `${resource}/${recordId}`),
  );
  for (const { statusAsLeft, ...target } of read) {
    const hasStatus = target.declaration.can.approve;
    const isAsLeft = !touched.has(keyOf(target)) && (!hasStatus || target.row.status === statusAsLeft);
    if (isAsLeft) now.targets.push(target);
    else now[hasStatus ? 'changed' : 'edited']++;
  }
  return now;
}
