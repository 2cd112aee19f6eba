import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { wrappingRow } from '../../ui/styles.ts';
import { Choice } from './Choice.tsx';
import { ENCODINGS } from './core/encodings.ts';
import type { SheetFile } from './useSheetFile.ts';

/** Each is offered only where the file leaves a choice. */
export function ReadingChoices({
  file,
  children,
}: {
  file: SheetFile<unknown>;
  children: ReactNode;
}): ReactElement {
  const { encoding, sheetNames, sheetName } = file;
  return (
    <Box sx={{ ...wrappingRow, columnGap: 2, '&:empty': { display: 'none' } }}>
      {encoding && (
        <Choice
          label="Encoding"
          value={encoding}
          options={Object.keys(ENCODINGS)}
          wordsFor={(name) => `${name} (${ENCODINGS[name]})`}
          onChange={file.setEncoding}
        />
      )}
      {sheetName !== undefined && sheetNames.length > 1 && (
        <Choice label="Sheet" value={sheetName} options={sheetNames} onChange={file.setSheetName} />
      )}
      {children}
    </Box>
  );
}
