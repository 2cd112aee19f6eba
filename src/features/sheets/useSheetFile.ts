import { useMemo, useState } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { chooseSheet, readLines } from './core/chooseSheet.ts';
import { EncodingError, type Line, type Sheet } from './core/sheet.ts';
import { useChosenFile } from './useChosenFile.ts';
import { type Existing, useExisting } from './useExisting.ts';

const DEFAULT_ENCODING = 'UTF-8';

export interface SheetFile<Result> {
  fileName: string | undefined;
  choose: (file: File) => void;
  isReading: boolean;
  /** Set once the file has turned out not to be UTF-8. */
  encoding: string | undefined;
  setEncoding: (encoding: string) => void;
  sheetNames: string[];
  sheetName: string | undefined;
  setSheetName: (name: string) => void;
  hiddenLines: Line[];
  includesHidden: boolean;
  setIncludesHidden: (includesHidden: boolean) => void;
  /** Of reading the server's rows, while a file waits for them. */
  progress: Progress | undefined;
  fileError: Error | undefined;
  rowsError: Error | null;
  retryRows: () => void;
  /** The list's rows, as they were read for this file. */
  rows: Row[] | undefined;
  result: Result | undefined;
}

/** A file that the admin picks, compared with all of a list's rows. The file stays in the browser. */
export function useSheetFile<Result>(
  declaration: Declaration,
  compare: (lines: Line[], existing: Existing) => Result,
  fit: (result: Result) => number[],
): SheetFile<Result> {
  const [chosen, read] = useChosenFile();
  const { existing, progress, error: rowsError, readAfresh } = useExisting(declaration);
  const [view, setView] = useState<{ sheet: Sheet | undefined; includesHidden: boolean }>();
  const sheets = chosen?.sheets;

  // Chosen once for each file, so that the preview never moves to another sheet by itself.
  if (sheets && existing && !view) {
    setView({ sheet: chooseSheet(sheets, (lines) => compare(lines, existing), fit), includesHidden: false });
  }
  const { sheet, includesHidden = false } = view ?? {};
  const reading = useMemo(
    () => sheet && existing && readLines(sheet, includesHidden, (lines) => compare(lines, existing)),
    [compare, sheet, includesHidden, existing],
  );

  function open(file: File, encoding: string): void {
    read(file, encoding);
    setView(undefined);
    // So that the comparison is not with rows from minutes ago.
    readAfresh();
  }

  const isNotUtf8 = chosen?.error instanceof EncodingError || chosen?.encoding !== DEFAULT_ENCODING;
  return {
    fileName: chosen?.file.name,
    choose: (file) => open(file, DEFAULT_ENCODING),
    isReading: chosen !== undefined && !sheets && !chosen.error,
    encoding: isNotUtf8 ? chosen?.encoding : undefined,
    setEncoding: (encoding) => chosen && open(chosen.file, encoding),
    sheetNames: sheets?.map((each) => each.name) ?? [],
    sheetName: sheet?.name,
    setSheetName: (next) =>
      setView({ sheet: sheets?.find((each) => each.name === next), includesHidden: false }),
    hiddenLines: sheet?.lines.filter(({ isHidden }) => isHidden) ?? [],
    includesHidden,
    setIncludesHidden: (next) => setView({ sheet, includesHidden: next }),
    progress: sheets && progress,
    fileError: chosen?.error ?? reading?.error,
    rowsError: sheets ? rowsError : null,
    retryRows: readAfresh,
    rows: existing?.rows,
    result: reading?.result,
  };
}
