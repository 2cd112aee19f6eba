import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useGetList } from 'ra-core';
import { useMemo } from 'react';
import { isJournalResource } from '../../dataProvider/journal/withJournal.ts';
import { LastRead } from '../../dataProvider/LastRead.ts';
import type { ListMeta } from '../../dataProvider/lists.ts';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Watched } from '../reads/Watched.ts';
import type { ListParams } from './params.ts';
import { filterOf, isForApi, sortValueOf } from './request.ts';

/** Otherwise the table is redrawn for what it does not show, such as its rows going stale. */
const DRAWN: (keyof UseQueryResult)[] = ['data', 'error', 'status', 'isFetching', 'isPlaceholderData'];

/** A cached page would keep the whole list in memory, through `meta`. */
const CUT_FROM_WHOLE = { gcTime: 0 };
/** A page that was read ahead a moment ago is not read again as it is shown. */
const READ_AHEAD = { staleTime: 5000, refetchOnWindowFocus: 'always' } as const;

export interface Page {
  /** Only ever the rows of what was asked last. Undefined until they are there. */
  rows: Row[] | undefined;
  /** While the next rows load, these are still the last ones, as react-admin's components expect. */
  lastRows: Row[] | undefined;
  /** The figures of `lastRows`, so that the pager stays put. */
  paging: { total: number; totalPages: number } | undefined;
  error: Error | null;
  isFetching: boolean;
  /** Set where the page is cut from the whole list. */
  wholeRead: Watched<Progress> | undefined;
  refetch: () => void;
}

export function usePage(declaration: Declaration, params: ListParams): Page {
  const { page, perPage, sort } = params;
  const filter = filterOf(params);
  const isWhole =
    !isJournalResource(declaration.name) && (sort !== undefined || !isForApi(declaration.name, filter));
  const whole = useMemo(
    () => (isWhole ? { lastRead: new LastRead(), progress: new Watched<Progress>() } : undefined),
    [isWhole],
  );
  const meta: ListMeta | undefined = whole && {
    lastRead: whole.lastRead,
    onProgress: whole.progress.set,
    sortValue: sortValueOf(declaration, sort?.field),
  };
  const query = useGetList<Row>(
    declaration.name,
    { pagination: { page, perPage }, sort, filter, meta },
    {
      placeholderData: keepPreviousData,
      notifyOnChangeProps: DRAWN,
      ...(whole ? CUT_FROM_WHOLE : page > 1 && READ_AHEAD),
    },
  );
  const totalPages = (query.meta as { totalPages: number } | undefined)?.totalPages ?? 1;
  const { data, total, error, isFetching, isPlaceholderData, refetch } = query;
  return useMemo(
    () => ({
      rows: isPlaceholderData ? undefined : data,
      lastRows: data,
      paging: total === undefined ? undefined : { total, totalPages },
      error: isFetching ? null : error,
      isFetching,
      wholeRead: whole?.progress,
      refetch: () => void refetch(),
    }),
    [data, error, isFetching, isPlaceholderData, refetch, total, totalPages, whole],
  );
}
