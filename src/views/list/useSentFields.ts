import { useMemo, useState } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { columnsOf, type Field } from '../../fields/field.ts';
import type { FilterField } from '../../fields/filters.ts';
import { status } from '../../fields/status.tsx';
import type { Declaration } from '../../resources/declaration.ts';

/** The columns and filters, less those of a field that the platform has sent in no row so far. */
export function useSentFields(
  { fields, filters, can }: Declaration,
  rows: Row[] = [],
): { columns: Field[]; filters: FilterField[] } {
  const [unseen, setUnseen] = useState<string[]>();
  if (rows.length > 0) {
    const doubted = unseen ?? fields.flatMap(({ source, mayBeAbsent }) => (mayBeAbsent ? source : []));
    const still = doubted.filter((source) => rows.every((row) => row[source] == null));
    if (still.length !== unseen?.length) setUnseen(still);
  }
  const absent = unseen?.join() ?? '';
  return useMemo(() => {
    const isSent = ({ source }: { source: string }): boolean =>
      !absent.split(',').includes(source.replace(/_[gl]te$/, ''));
    const columns = columnsOf(fields).filter(isSent);
    // A row is approved through its status, so that needs a column even if none is declared.
    if (can.approve && !columns.some(({ source }) => source === 'status'))
      columns.push(status() as unknown as Field);
    return { columns, filters: filters.filter(isSent) };
  }, [absent, can, fields, filters]);
}
