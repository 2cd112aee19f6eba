import { useQueryClient } from '@tanstack/react-query';
import type { UseGetOneOptions } from 'ra-core';
import { useEffect, useState } from 'react';
import { useParams } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useListUnder } from '../list/rowList.ts';

const FRESH_MS = 5000;

/**
 * The `queryOptions` for the record in the address. Most resources have no call for one record, so `getOne`
 * reads their list. It is asked only for a record that the page underneath turns out not to have.
 */
export function useRecordQuery({ name }: Declaration): UseGetOneOptions<Row> {
  const { id } = useParams();
  const client = useQueryClient();
  const list = useListUnder();
  const listed = list?.rows?.find((row) => row.id === id);
  const isListLoading = list !== undefined && !list.rows && !list.error;

  // Stepping past the end of a page turns it a moment before the address moves on.
  const page = list?.params.page;
  const [found, setFound] = useState({ listed, page });
  if (listed && (found.listed?.id !== id || found.page !== page)) setFound({ listed, page });
  const isTurningAway = found.listed?.id === id && found.page !== page;

  // If the row leaves the page, this is what stays on show.
  useEffect(() => {
    if (listed) client.setQueryData([name, 'getOne', { id: listed.id }], listed);
  }, [client, listed, name]);

  return {
    enabled: !listed && !isListLoading && !isTurningAway,
    initialData: listed,
    select: (cached) => listed ?? cached,
    staleTime: FRESH_MS,
    // The view says what went wrong, in place of react-admin's toast and redirect.
    onError: () => undefined,
  };
}
