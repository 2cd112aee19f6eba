import { Button, Typography } from '@mui/material';
import { useCallback, type ReactElement } from 'react';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { planImport, type ImportPlan } from './core/planImport.ts';
import type { Line } from './core/sheet.ts';
import { listed } from './core/text.ts';
import { download } from './download.ts';
import { FilePicker } from './FilePicker.tsx';
import { FormatMenu } from './FormatMenu.tsx';
import { HiddenRowsGroup } from './HiddenRows.tsx';
import { importRules, importWrites } from './importRules.ts';
import { ImportPreview } from './ImportPreview.tsx';
import type { Existing } from './useExisting.ts';
import { useSheetFile } from './useSheetFile.ts';

/** A sheet fits by how many of its rows are valid. */
const fit = ({ add, duplicates }: ImportPlan): number[] => [add.length + duplicates.length];

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { declaration } = useRowList();
  const startJob = useJobStarter();
  const labels = declaration.createFields.map(({ label }) => label);
  const required = declaration.createFields.flatMap(({ label, input }) => (input.isRequired ? label : []));
  const compare = useCallback(
    (lines: Line[], existing: Existing) => planImport(lines, importRules(declaration, existing)),
    [declaration],
  );
  const file = useSheetFile(declaration, compare, fit);
  const plan = file.result;

  function start({ add }: ImportPlan): void {
    onClose();
    startJob(importWrites(declaration, add), { title: `Import ${counted(add.length, declaration.noun)}` });
  }

  return (
    <Modal title={`Import ${declaration.label}`} width={plan ? 'md' : 'sm'} onClose={onClose}>
      <ModalBody>
        {!plan && (
          <Typography variant="body2" color="textSecondary">
            The file needs a column for {listed(required.length > 0 ? required : labels)}. Nothing is added
            until you have seen the preview.
          </Typography>
        )}
        <FilePicker file={file} onCancel={onClose} />
        {plan && <ImportPreview plan={plan} />}
        {plan && <HiddenRowsGroup file={file} />}
      </ModalBody>
      <ModalActions>
        <FormatMenu
          label="Template"
          onFormat={(format) => download(format, `${declaration.label} template`, labels, [])}
          sx={{ mr: 'auto' }}
        />
        <Button onClick={onClose}>Cancel</Button>
        {plan && (
          <Button variant="contained" disabled={plan.add.length === 0} onClick={() => start(plan)}>
            {`Import ${plan.add.length}`}
          </Button>
        )}
      </ModalActions>
    </Modal>
  );
}
