import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ResourceName } from '../../dataProvider/endpoints.ts';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';

export interface RowsToCompare {
  rows: Row[] | undefined;
  /** Set while they are being read. */
  progress: Progress | undefined;
  error: Error | null;
  /** Nothing is read before the first call. */
  readAfresh: () => void;
}

/** All of a list's rows, for a file to be compared with. */
export function useRowsToCompare(resource: ResourceName): RowsToCompare {
  const api = useApi();
  const [progress, setProgress] = useState<Progress>({ read: 0, total: 0 });
  const [reads, setReads] = useState(0);
  const { data, error, isFetching } = useQuery({
    queryKey: ['sheetRows', resource, reads],
    queryFn: async ({ signal }): Promise<Row[]> =>
      (await api.getAll(resource, { signal, onProgress: setProgress })).data,
    enabled: reads > 0,
    gcTime: 0,
    structuralSharing: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return { rows: data, progress: isFetching ? progress : undefined, error, readAfresh: () => setReads(reads + 1) };
}
