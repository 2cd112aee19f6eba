import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { recordPath } from './addresses.ts';
import { useListUnder } from './useListUnder.ts';

export interface Neighbours {
  /** The record's place among all the matching rows, from 1. */
  place: number;
  total: number;
  previous: (() => void) | undefined;
  next: (() => void) | undefined;
}

/** Steps through the list's rows, and turns its page at either end. Undefined for a record that is not in view. */
export function useNeighbours(id: string | undefined): Neighbours | undefined {
  const list = useListUnder();
  const location = useLocation();
  const navigate = useNavigate();
  const turning = useRef<{ page: number; index: 0 | -1 }>(undefined);

  // A step replaces the address, so that Back closes the drawer however far the admin has read.
  function open(row: Row | undefined): void {
    if (!row || !list) return;
    const to = { pathname: recordPath(list.declaration, row.id), search: location.search };
    void navigate(to, { replace: true, state: location.state as unknown });
  }

  const rows = list?.rows;
  const page = list?.params.page;
  const openTurned = useEffectEvent(open);
  useEffect(() => {
    if (!rows || !turning.current || turning.current.page !== page) return;
    openTurned(rows.at(turning.current.index));
    turning.current = undefined;
  }, [page, rows]);

  const index = rows?.findIndex((row) => row.id === id) ?? -1;
  if (!list?.paging || !rows || index < 0) return undefined;
  const { params, paging, changeParams } = list;

  function step(by: 1 | -1): (() => void) | undefined {
    const row = rows?.[index + by];
    if (row) return () => open(row);
    const page = params.page + by;
    if (page < 1 || page > paging.totalPages) return undefined;
    return () => {
      turning.current = { page, index: by > 0 ? 0 : -1 };
      changeParams({ page }, { replace: true });
    };
  }
  const place = (params.page - 1) * params.perPage + index + 1;
  return { place, total: paging.total, previous: step(-1), next: step(1) };
}
