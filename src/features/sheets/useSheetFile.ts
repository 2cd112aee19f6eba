import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useLongRead } from '../../views/reads/useLongRead.ts';
import { readSheet } from './core/readSheet.ts';
import { SheetError, type Line } from './core/sheet.ts';

export interface SheetFile<Result> {
  fileName: string | undefined;
  choose: (file: File) => void;
  isReading: boolean;
  /** Of reading the server's rows, while a file waits for them. */
  progress: Progress | undefined;
  fileError: Error | undefined;
  rowsError: Error | null;
  retryRows: () => unknown;
  result: Result | undefined;
}

interface Chosen {
  name: string;
  lines?: Line[];
  error?: Error;
}

/** A file that the admin picks, compared with all of a list's rows. The file stays in the browser. */
export function useSheetFile<Result>(
  { name }: Declaration,
  compare: (lines: Line[], rows: Row[]) => Result,
): SheetFile<Result> {
  const api = useApi();
  const reading = useLongRead();
  const [chosen, setChosen] = useState<Chosen>();
  const [progress, setProgress] = useState<Progress>({ read: 0, total: 0 });
  // Read afresh for each file, so that the comparison is not with rows from minutes ago.
  const [picks, setPicks] = useState(0);
  const existing = useQuery({
    queryKey: ['sheetRows', name, picks],
    queryFn: async ({ signal }): Promise<Row[]> =>
      (await api.getAll(name, { signal, onProgress: setProgress })).data,
    enabled: picks > 0,
    gcTime: 0,
    structuralSharing: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });

  function choose(file: File): void {
    setChosen({ name: file.name });
    setPicks(picks + 1);
    reading
      .run(() => readSheet(file))
      .then(
        (lines) => lines && setChosen({ name: file.name, lines }),
        (error: Error) => setChosen({ name: file.name, error }),
      );
  }

  const lines = chosen?.lines;
  const rows = existing.data;
  const { result, error } = useMemo(() => {
    try {
      return { result: lines && rows && compare(lines, rows) };
    } catch (fault) {
      if (fault instanceof SheetError) return { error: fault };
      throw fault;
    }
  }, [compare, lines, rows]);

  return {
    fileName: chosen?.name,
    choose,
    isReading: reading.progress !== undefined,
    progress: lines && existing.isFetching ? progress : undefined,
    fileError: chosen?.error ?? error,
    rowsError: lines && !existing.isFetching ? existing.error : null,
    retryRows: existing.refetch,
    result,
  };
}
