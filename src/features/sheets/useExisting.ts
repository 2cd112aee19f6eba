import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ResourceName } from '../../dataProvider/endpoints.ts';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import type { Declaration } from '../../resources/declaration.ts';

export interface Existing {
  rows: Row[];
  /** The rows of each resource that a new record may refer to. */
  referenced: Record<string, Row[]>;
}

interface ExistingQuery {
  existing: Existing | undefined;
  /** Set during a read. */
  progress: Progress | undefined;
  error: Error | null;
  /** Nothing is read before the first call. */
  readAfresh: () => void;
}

/** All that a file is compared with. */
export function useExisting({ name, createFields }: Declaration): ExistingQuery {
  const api = useApi();
  const [progress, setProgress] = useState<Progress>({ read: 0, total: 0 });
  const [reads, setReads] = useState(0);
  const { data, error, isFetching } = useQuery({
    queryKey: ['sheetRows', name, reads],
    async queryFn({ signal }): Promise<Existing> {
      const read = async (resource: string): Promise<Row[]> =>
        (await api.getAll(resource as ResourceName, { signal, onProgress: setProgress })).data;
      const referenced: Existing['referenced'] = {};
      for (const { control } of createFields.map(({ input }) => input)) {
        if (control.kind === 'reference') referenced[control.resource] ??= await read(control.resource);
      }
      return { rows: await read(name), referenced };
    },
    enabled: reads > 0,
    gcTime: 0,
    structuralSharing: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return {
    existing: data,
    progress: isFetching ? progress : undefined,
    error,
    readAfresh: () => setReads(reads + 1),
  };
}
