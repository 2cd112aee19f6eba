import { Button, Typography } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { listed, useTranslate } from '../../i18n/index.ts';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { inEnglish } from '../../i18n/inEnglish.ts';
import { useRowList } from '../../views/list/rowList.ts';
import { Choice } from './Choice.tsx';
import { bestSheet, planSheet } from './compare/chooseSheet.ts';
import type { ImportPlan } from './compare/planImport.ts';
import { download } from './download.ts';
import { FilePicker } from './FilePicker.tsx';
import { FormatMenu } from './FormatMenu.tsx';
import { contentOf, Group } from './Group.tsx';
import { HiddenRowsNotice } from './HiddenRowsNotice.tsx';
import { importRules, importWrites } from './compare/importRules.ts';
import { ImportPreview } from './ImportPreview.tsx';
import { useSheetFile } from './useSheetFile.ts';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const { declaration } = useRowList();
  const startJob = useJobStarter();
  const labels = declaration.createFields.map(({ label }) => label);
  const required = declaration.createFields.flatMap(({ label, input }) => (input.isRequired ? label : []));
  const list = translate.declared(declaration.label);
  const file = useSheetFile<{ sheetName: string; includesHidden: boolean }>(declaration);
  const { sheets, existing } = file;
  const { sheetName, includesHidden = false } = file.choices;
  const best = useMemo(
    () => sheets && existing && bestSheet(sheets, () => importRules(declaration, existing)),
    [sheets, existing, declaration],
  );
  const sheet = sheets?.find(({ name }) => name === sheetName) ?? best;
  const reading = useMemo(
    () => sheet && existing && planSheet(sheet, importRules(declaration, existing), includesHidden),
    [sheet, existing, declaration, includesHidden],
  );
  const plan = reading?.result;
  const hidden = sheet?.lines.filter(({ isHidden }) => isHidden) ?? [];

  function start({ add }: ImportPlan): void {
    onClose();
    startJob(importWrites(declaration, add));
  }

  return (
    <Modal title={translate('sheets.import.title', { list })} width={plan ? 'md' : 'sm'} onClose={onClose}>
      <ModalBody>
        {!plan && (
          <Typography variant="body2" color="textSecondary">
            {translate('sheets.import.needs', {
              labels: listed((required.length > 0 ? required : labels).map(inEnglish)),
            })}
          </Typography>
        )}
        <FilePicker file={file} fault={reading?.error} onCancel={onClose}>
          {sheet && sheets && sheets.length > 1 && (
            <Choice
              label={translate('sheets.file.sheet')}
              value={sheet.name}
              options={sheets.map(({ name }) => name)}
              onChange={(name) => file.setChoices({ sheetName: name, includesHidden: false })}
            />
          )}
        </FilePicker>
        <HiddenRowsNotice
          count={hidden.length}
          isIncluded={includesHidden}
          onChange={(isIncluded) => file.setChoices({ includesHidden: isIncluded })}
        />
        {plan && <ImportPreview plan={plan} />}
        {plan && !includesHidden && hidden.length > 0 && (
          <Group
            title={translate('sheets.file.hidden')}
            tone="gray"
            items={hidden}
            header={[translate('sheets.line'), translate('sheets.content')]}
            cellsOf={(line) => [line.number, contentOf(line)]}
          />
        )}
      </ModalBody>
      <ModalActions>
        <FormatMenu
          label={translate('sheets.import.template')}
          onFormat={(format) =>
            download(format, translate('sheets.import.templateFile', { list }), labels.map(inEnglish), [])
          }
          sx={{ mr: 'auto' }}
        />
        <Button onClick={onClose}>{translate('common.cancel')}</Button>
        {plan && (
          <Button variant="contained" disabled={plan.add.length === 0} onClick={() => start(plan)}>
            {translate('sheets.import.start', { count: plan.add.length })}
          </Button>
        )}
      </ModalActions>
    </Modal>
  );
}
