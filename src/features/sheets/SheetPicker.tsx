import { useEffect, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import type { SlotProps } from '../../views/slots/feature.ts';
import { Choice } from './Choice.tsx';
import { FilePicker } from './FilePicker.tsx';
import { HiddenRowsNotice } from './HiddenRowsNotice.tsx';
import { usePickedFile } from './useSheetFile.ts';

/** Reads a file for another feature, which makes its own sense of the lines. */
export function SheetPicker({ onRead }: SlotProps['sheetPicker']): ReactElement {
  const translate = useTranslate();
  const file = usePickedFile<{ sheetName: string; includesHidden: boolean }>();
  const { sheets = [], fileName = '' } = file;
  const { sheetName, includesHidden = false } = file.choices;
  const sheet = sheets.find(({ name }) => name === sheetName) ?? sheets[0];
  useEffect(
    () =>
      onRead(sheet && { fileName, lines: sheet.lines.filter(({ isHidden }) => includesHidden || !isHidden) }),
    [onRead, sheet, fileName, includesHidden],
  );
  return (
    <>
      <FilePicker file={file}>
        {sheet && sheets.length > 1 && (
          <Choice
            label={translate('sheets.file.sheet')}
            value={sheet.name}
            options={sheets.map(({ name }) => name)}
            onChange={(name) => file.setChoices({ sheetName: name, includesHidden: false })}
          />
        )}
      </FilePicker>
      <HiddenRowsNotice
        count={sheet?.lines.filter(({ isHidden }) => isHidden).length ?? 0}
        isIncluded={includesHidden}
        onChange={(isIncluded) => file.setChoices({ includesHidden: isIncluded })}
      />
    </>
  );
}
