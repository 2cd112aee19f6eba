import type { Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import type { Sort } from './params.ts';

const FIRST_RUN = 1000;
const LONGEST_WORK_MS = 15;

/** Sorts by what the column shows, with unknown values last, and lets the page breathe meanwhile. */
export async function sortRows(rows: Row[], fields: Field[], sort: Sort | undefined): Promise<Row[]> {
  const field = fields.find(({ source }) => source === sort?.field);
  if (!field || !sort) return rows;

  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
  const direction = sort.order === 'ASC' ? 1 : -1;
  const valueOf = field.sortValue ?? ((row: Row) => field.text(row) || null);
  let keyed = rows.map((row) => ({ row, key: valueOf(row) }));
  const compare = ({ key: a }: (typeof keyed)[number], { key: b }: (typeof keyed)[number]): number => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)));
  };

  // The engine's sort merges runs that are already in order, so sorting ever longer slices is a merge sort.
  let workingSince = performance.now();
  for (let run = FIRST_RUN; run === FIRST_RUN || run < rows.length * 2; run *= 2) {
    const runs: (typeof keyed)[] = [];
    for (let start = 0; start < keyed.length; start += run) {
      runs.push(keyed.slice(start, start + run).sort(compare));
      if (performance.now() - workingSince < LONGEST_WORK_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      workingSince = performance.now();
    }
    keyed = ([] as typeof keyed).concat(...runs);
  }
  return keyed.map(({ row }) => row);
}
