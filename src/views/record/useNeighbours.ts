import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { useToast } from '../../hooks/useToast.ts';
import { messageOf } from '../../i18n/errors.ts';
import { toSearch } from '../list/params.ts';
import { useListUnder } from '../list/rowList.ts';
import { recordPath } from './addresses.ts';
import { useOpenResult, useResultLink } from './results.ts';

export interface Neighbours {
  /** The record's place among all the matching rows, from 1. Not known for one that is on another page. */
  place?: number;
  total?: number;
  previous?: (() => void) | undefined;
  next?: (() => void) | undefined;
}

/** Among the results that the record was opened from, or else in its list. */
export function useNeighbours(id: string | undefined): Neighbours {
  const inList = useListNeighbours(id);
  return useResultNeighbours() ?? inList;
}

function useResultNeighbours(): Neighbours | undefined {
  const opened = useOpenResult();
  const linkTo = useResultLink();
  const navigate = useNavigate();
  if (!opened) return undefined;

  const { results, place } = opened;
  function stepTo(next: number): (() => void) | undefined {
    const result = results.items[next];
    if (!result) return undefined;
    return () => {
      const { to, state, onClick } = linkTo(result, { ...results, place: next });
      onClick();
      void navigate(to, { replace: true, state });
    };
  }
  return {
    place: place + 1,
    total: results.items.length,
    previous: stepTo(place - 1),
    next: stepTo(place + 1),
  };
}

/** Steps through the rows of the list underneath, and turns its page at either end. */
function useListNeighbours(id: string | undefined): Neighbours {
  const list = useListUnder();
  const location = useLocation();
  const navigate = useNavigate();
  const client = useQueryClient();
  const toast = useToast();
  const turning = useRef<{ page: number; index: 0 | -1 }>(undefined);
  const seeking = useRef<AbortController>(undefined);
  useEffect(() => () => seeking.current?.abort(), [id]);

  // A step replaces the address, so that Back closes the drawer however far the admin has read.
  function open(row: Row | undefined, search = location.search): void {
    if (!row || !list) return;
    const pathname = recordPath(list.declaration, row.id);
    void navigate({ pathname, search }, { replace: true, state: location.state as unknown });
  }

  const rows = list?.rows;
  const pageInView = list?.params.page;
  const openTurned = useEffectEvent(open);
  useEffect(() => {
    if (!rows || !turning.current || turning.current.page !== pageInView) return;
    openTurned(rows.at(turning.current.index));
    turning.current = undefined;
  }, [pageInView, rows]);

  if (!list?.paging || !rows) return {};
  const { declaration, params, paging, changeParams, readMatching } = list;
  const index = rows.findIndex((row) => row.id === id);

  function step(by: 1 | -1): void {
    const row = rows?.[index + by];
    if (row) return open(row);
    turning.current = { page: params.page + by, index: by > 0 ? 0 : -1 };
    changeParams({ page: params.page + by }, { replace: true });
  }

  /** For a record that came by a link, whose page has to be found first. */
  function seek(by: 1 | -1): void {
    seeking.current?.abort();
    const { signal } = (seeking.current = new AbortController());
    readMatching({ signal, onProgress: () => undefined }).then(
      (all) => {
        const at = Math.max(0, all.findIndex((row) => row.id === id) + by);
        const row = all[at] ?? all.at(-1);
        if (!row || signal.aborted) return;
        client.setQueryData([declaration.name, 'getOne', { id: row.id }], row);
        open(row, toSearch({ ...params, page: Math.floor(all.indexOf(row) / params.perPage) + 1 }));
      },
      (error: unknown) => signal.aborted || toast.error(messageOf(error)),
    );
  }

  if (index < 0) return rows.length > 0 ? { previous: () => seek(-1), next: () => seek(1) } : {};
  const place = (params.page - 1) * params.perPage + index + 1;
  const isLast = index === rows.length - 1 && params.page >= paging.totalPages;
  return {
    place,
    total: paging.total,
    previous: place > 1 ? () => step(-1) : undefined,
    next: isLast ? undefined : () => step(1),
  };
}
