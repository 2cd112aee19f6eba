import { useMemo, useState } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useOnWrites } from './useOnWrites.ts';

/** Rows that were read once, kept in step with the writes since, so that a long list is not read again. */
export function useRowsAsWritten({ name }: Declaration, rows: Row[] | undefined): Row[] {
  const [written, setWritten] = useState<{ over: Row[] | undefined; byId: Map<string, Row | null> }>();

  useOnWrites((writes) => {
    const records = writes.flatMap(({ write, record }) =>
      write.declaration.name === name && write.row && record !== undefined
        ? [[write.row.id, record] as const]
        : [],
    );
    setWritten((earlier) => ({
      over: rows,
      byId: new Map([...(earlier && earlier.over === rows ? earlier.byId : []), ...records]),
    }));
  });

  return useMemo(() => {
    const byId = written?.over === rows ? written?.byId : undefined;
    return (rows ?? []).flatMap((row) => (byId?.has(row.id) ? (byId.get(row.id) ?? []) : row));
  }, [rows, written]);
}
