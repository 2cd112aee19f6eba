import { Box, Button, Typography } from '@mui/material';
import { useRef, type DragEvent, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { sheets } from '../../i18n/en/sheets.ts';
import { messageOf } from '../../i18n/errors.ts';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import { Choice } from './Choice.tsx';
import { SheetError } from './core/sheet.ts';
import type { PickedFile, SheetFile } from './useSheetFile.ts';

/** What an admin can say that a text file is in: labels for `TextDecoder`. The catalogue says who saves files so. */
const ENCODINGS = Object.keys(sheets.encodings);

interface FilePickerProps {
  file: PickedFile<unknown> & Partial<SheetFile<unknown>>;
  /** Why the file cannot be used, though it could be read. */
  fault?: SheetError | undefined;
  /** For a file that is compared with a list's rows. */
  onCancel?: () => void;
  /** More choices about how the file is read. */
  children?: ReactNode;
}

export function FilePicker({ file, fault, onCancel, children }: FilePickerProps): ReactElement {
  const translate = useTranslate();
  const error = file.fileError ?? fault;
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
          {translate('sheets.file.choose')}
        </Button>
        <Typography role="status" dir="auto" variant="body2" color="textSecondary">
          {file.isReading
            ? translate('sheets.file.reading', { name: file.fileName ?? '' })
            : (file.fileName ?? translate('sheets.file.drop'))}
        </Typography>
        <input
          ref={input}
          hidden
          type="file"
          aria-label={translate('sheets.file.input')}
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          onChange={({ target }) => {
            choose(target.files);
            // The same file may be chosen again, once it has been corrected.
            target.value = '';
          }}
        />
      </Box>
      <Box sx={{ ...wrappingRow, columnGap: 2, '&:empty': { display: 'none' } }}>
        {file.encoding && (
          <Choice
            label={translate('sheets.file.encoding')}
            value={file.encoding}
            options={ENCODINGS}
            wordsFor={(name) => `${name} (${translate.declared(`sheets.encodings.${name}`)})`}
            onChange={file.setEncoding}
          />
        )}
        {children}
      </Box>
      {error && (
        <Notice>{error instanceof SheetError ? translate(error.key, error.values) : messageOf(error)}</Notice>
      )}
      {file.rowsError && file.retryRows && (
        <LoadError what={translate('sheets.file.rows')} error={file.rowsError} onRetry={file.retryRows} />
      )}
      {file.progress && onCancel && <ReadProgress progress={file.progress} onCancel={onCancel} />}
    </>
  );
}
