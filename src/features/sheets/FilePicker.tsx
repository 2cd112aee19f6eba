import { Box, Button, Typography } from '@mui/material';
import { useRef, type DragEvent, type ReactElement, type ReactNode } from 'react';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import { HiddenRowsNotice } from './HiddenRows.tsx';
import { ReadingChoices } from './ReadingChoices.tsx';
import type { SheetFile } from './useSheetFile.ts';

export function FilePicker({
  file,
  onCancel,
  children,
}: {
  file: SheetFile<unknown>;
  onCancel: () => void;
  /** More choices about how the file is read. */
  children?: ReactNode;
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const choose = (files: FileList | null): void => void (files?.[0] && file.choose(files[0]));

  function drop(event: DragEvent): void {
    event.preventDefault();
    choose(event.dataTransfer.files);
  }

  return (
    <>
      <Box
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
        sx={{
          ...wrappingRow,
          columnGap: 2,
          p: file.fileName ? 1 : 2,
          border: '1px dashed',
          borderColor: 'outline',
          borderRadius: 1,
        }}
      >
        <Button autoFocus variant="outlined" onClick={() => input.current?.click()}>
          Choose file
        </Button>
        <Typography role="status" dir="auto" variant="body2" color="textSecondary">
          {file.isReading
            ? `Reading ${file.fileName}…`
            : (file.fileName ?? 'or drop one here: CSV or Excel, up to 20 MB')}
        </Typography>
        <input
          ref={input}
          hidden
          type="file"
          aria-label="CSV or Excel file"
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          onChange={({ target }) => {
            choose(target.files);
            // The same file may be chosen again, once it has been corrected.
            target.value = '';
          }}
        />
      </Box>
      <ReadingChoices file={file}>{children}</ReadingChoices>
      {file.fileError && <Notice>{file.fileError.message}</Notice>}
      <HiddenRowsNotice file={file} />
      {file.rowsError && (
        <LoadError what="the rows to compare with" error={file.rowsError} onRetry={file.retryRows} />
      )}
      {file.progress && <ReadProgress progress={file.progress} onCancel={onCancel} />}
    </>
  );
}
