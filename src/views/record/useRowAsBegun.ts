import { useState } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useOnWrites } from '../writes/useOnWrites.ts';

/**
 * The row as it was when the admin began on it, which is what a write is checked against. A refresh does not
 * count as seen. Only the outcome of their own write does, since they are told of it.
 */
export function useRowAsBegun(resource: string, row: Row): Row {
  const [begun, setBegun] = useState(row);
  if (begun.id !== row.id) setBegun(row);
  useOnWrites((written) => {
    const last = written.findLast(
      ({ write, record }) => record && write.declaration.name === resource && write.row?.id === row.id,
    );
    if (last?.record) setBegun(last.record);
  });
  return begun;
}
