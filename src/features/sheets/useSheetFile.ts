import { useState } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useLongRead } from '../../views/reads/useLongRead.ts';
import { readInBackground } from './readInBackground.ts';
import { type Sheet, SheetError } from './core/sheet.ts';
import { type Existing, useExisting } from './useExisting.ts';

const DEFAULT_ENCODING = 'UTF-8';

export interface PickedFile<Choices> {
  fileName: string | undefined;
  /** A later file replaces an earlier one, even while that is still being read. */
  choose: (file: File) => void;
  isReading: boolean;
  sheets: Sheet[] | undefined;
  fileError: Error | undefined;
  /** Set once the file has turned out not to be UTF-8. */
  encoding: string | undefined;
  setEncoding: (encoding: string) => void;
  /** What the admin has said about this file. Another file starts with none. */
  choices: Partial<Choices>;
  setChoices: (changes: Partial<Choices>) => void;
}

export interface SheetFile<Choices> extends PickedFile<Choices> {
  /** The list's rows, as they were read for this file. */
  existing: Existing | undefined;
  /** Of reading those rows, while a file waits for them. */
  progress: Progress | undefined;
  rowsError: Error | null;
  retryRows: () => void;
}

interface ChosenFile {
  file: File;
  encoding: string;
  /** Neither is set while it is being read. */
  sheets?: Sheet[];
  error?: Error;
}

/** A file that the admin picks. It stays in the browser. */
export function usePickedFile<Choices>(onOpen?: () => void): PickedFile<Choices> {
  const { run } = useLongRead();
  const [chosen, setChosen] = useState<ChosenFile>();
  const [choices, setChoices] = useState<Partial<Choices>>({});
  const { sheets, error } = chosen ?? {};

  function open(file: File, encoding: string): void {
    setChosen({ file, encoding });
    setChoices({});
    run(({ signal }) => readInBackground(file, encoding, signal)).then(
      (sheets) => sheets && setChosen({ file, encoding, sheets }),
      (error: Error) => setChosen({ file, encoding, error }),
    );
    onOpen?.();
  }

  const isMisread = error instanceof SheetError && error.key === 'sheets.faults.encoding';
  return {
    fileName: chosen?.file.name,
    choose: (file) => open(file, DEFAULT_ENCODING),
    isReading: chosen !== undefined && !sheets && !error,
    sheets,
    fileError: error,
    encoding: isMisread || chosen?.encoding !== DEFAULT_ENCODING ? chosen?.encoding : undefined,
    setEncoding: (encoding) => chosen && open(chosen.file, encoding),
    choices,
    setChoices: (changes) => setChoices((earlier) => ({ ...earlier, ...changes })),
  };
}

/** The same, with all of a list's rows to compare it with. They are read for each file, and not minutes before. */
export function useSheetFile<Choices>(declaration: Declaration): SheetFile<Choices> {
  const { existing, progress, error: rowsError, readAfresh } = useExisting(declaration);
  const file = usePickedFile<Choices>(readAfresh);
  const { sheets } = file;
  return {
    ...file,
    existing,
    progress: sheets && progress,
    rowsError: sheets ? rowsError : null,
    retryRows: readAfresh,
  };
}
