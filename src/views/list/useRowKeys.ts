import { useState } from 'react';
import type { Row } from '../../dataProvider/records.ts';

/**
 * React keys for rows. Turning the page hands each row's elements on to the row in the same place, which is
 * quicker than making new ones. Nothing else does, so a reload never puts another record under the focus.
 */
export function useRowKeys(rows: Row[] | undefined, page: number): (row: Row) => string {
  const [turnedTo, setTurnedTo] = useState<{ page: number; rows: Row[] }>();
  if (rows && page !== turnedTo?.page) setTurnedTo({ page, rows });
  return ({ id }) => {
    const place = turnedTo?.rows.findIndex((row) => row.id === id) ?? -1;
    return place < 0 ? `id ${id}` : `place ${place}`;
  };
}
