import type { CampusDataProvider } from '../../../dataProvider/index.ts';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { declarationOf } from '../../../resources/index.ts';
import type { Target } from '../../../views/writes/write.ts';

/** A refused write did nothing, and the platform has no call that brings a deleted row back. */
export const canBePutRight = ({ action, outcome, recordId, resource }: Entry): boolean =>
  action !== 'delete' && outcome !== 'refused' && recordId !== '' && declarationOf(resource) !== undefined;

export interface RowsNow {
  /** Those that are still as the job left them. */
  targets: Target[];
  /** How many have another status by now. That was someone's decision, and is not to be undone with the job's. */
  changed: number;
  unlisted: number;
}

/** Takes rows as a job left them, and reads each of their lists once. */
export async function readRowsNow(
  api: Pick<CampusDataProvider, 'getMany'>,
  asLeft: Target[],
  signal: AbortSignal,
): Promise<RowsNow> {
  const now: RowsNow = { targets: [], changed: 0, unlisted: 0 };
  for (const declaration of new Set(asLeft.map((target) => target.declaration))) {
    // A write that was tried twice has two entries.
    const statuses = new Map(
      asLeft.filter((target) => target.declaration === declaration).map(({ row }) => [row.id, row.status]),
    );
    const rows: Row[] = (await api.getMany(declaration.name, { ids: [...statuses.keys()], signal })).data;
    now.unlisted += statuses.size - rows.length;
    for (const row of rows) {
      if (declaration.can.approve && row.status !== statuses.get(row.id)) now.changed++;
      else now.targets.push({ declaration, row });
    }
  }
  return now;
}
