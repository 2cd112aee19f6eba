import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { counted } from '../../ui/words.ts';
import { LinesGroup } from './Group.tsx';
import type { SheetFile } from './useSheetFile.ts';

const HIDDEN_ROWS = { one: 'hidden row is', many: 'hidden rows are' };

export function HiddenRowsNotice({ file }: { file: SheetFile<unknown> }): ReactElement | null {
  const { hiddenLines, includesHidden, setIncludesHidden } = file;
  if (hiddenLines.length === 0) return null;
  const checkbox = (
    <Box component="label" sx={{ ...wrappingRow, minHeight: 32, fontWeight: 600, cursor: 'pointer' }}>
      <input
        type="checkbox"
        checked={includesHidden}
        onChange={({ target }) => setIncludesHidden(target.checked)}
      />
      Include hidden rows
    </Box>
  );
  return (
    <Notice tone="yellow" actions={checkbox}>
      {counted(hiddenLines.length, HIDDEN_ROWS)} {includesHidden ? 'included' : 'left out'}.
    </Notice>
  );
}

export function HiddenRowsGroup({ file }: { file: SheetFile<unknown> }): ReactElement | null {
  if (file.includesHidden || file.hiddenLines.length === 0) return null;
  return <LinesGroup title="Hidden in the workbook" tone="gray" lines={file.hiddenLines} />;
}
