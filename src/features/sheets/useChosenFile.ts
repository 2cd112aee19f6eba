import { useState } from 'react';
import { useLongRead } from '../../views/reads/useLongRead.ts';
import { readInBackground } from './core/readInBackground.ts';
import type { Sheet } from './core/sheet.ts';

export interface ChosenFile {
  file: File;
  encoding: string;
  /** Neither is set while it is being read. */
  sheets?: Sheet[];
  error?: Error;
}

/** Reads a file into its sheets. A later call replaces an earlier one, even while that is still reading. */
export function useChosenFile(): [ChosenFile | undefined, (file: File, encoding: string) => void] {
  const { run } = useLongRead();
  const [chosen, setChosen] = useState<ChosenFile>();

  function read(file: File, encoding: string): void {
    setChosen({ file, encoding });
    run(({ signal }) => readInBackground(file, encoding, signal)).then(
      (sheets) => sheets && setChosen({ file, encoding, sheets }),
      (error: Error) => setChosen({ file, encoding, error }),
    );
  }
  return [chosen, read];
}
