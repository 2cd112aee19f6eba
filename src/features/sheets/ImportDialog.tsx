import { Button, Typography } from '@mui/material';
import { useCallback, type ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useJobStarter } from '../../jobs/useJobStarter.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { planImport, type ImportPlan } from './core/planImport.ts';
import type { Line } from './core/sheet.ts';
import { download } from './download.ts';
import { FilePicker } from './FilePicker.tsx';
import { FormatMenu } from './FormatMenu.tsx';
import { Group } from './Group.tsx';
import { importColumns, importWrites, valuesOf } from './importJob.ts';
import { useSheetFile } from './useSheetFile.ts';

const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { declaration } = useRowList();
  const startJob = useJobStarter();
  const labels = importColumns(declaration).map(({ label }) => label);
  const compare = useCallback(
    (lines: Line[], rows: Row[]) =>
      planImport(lines, {
        columns: importColumns(declaration),
        uniqueBy: declaration.uniqueBy ?? [],
        existing: rows.map((row) => valuesOf(declaration, row)),
      }),
    [declaration],
  );
  const file = useSheetFile(declaration, compare);
  const plan = file.result;

  function start({ add }: ImportPlan): void {
    onClose();
    startJob(importWrites(declaration, add), { title: `Import ${counted(add.length, declaration.noun)}` });
  }

  return (
    <Modal title={`Import ${declaration.label}`} width={plan ? 'md' : 'sm'} onClose={onClose}>
      <ModalBody>
        <Typography variant="body2" color="textSecondary">
          The file needs a column for {listed(labels)}. Nothing is added until you have seen the preview.
        </Typography>
        <FilePicker file={file} onCancel={onClose} />
        {plan && <Preview plan={plan} />}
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

function Preview({ plan: { add, duplicates, invalid } }: { plan: ImportPlan }): ReactElement {
  const { declaration } = useRowList();
  const columns = importColumns(declaration);
  const header = ['Line', ...columns.map(({ label }) => label)];
  const fixed = declaration.fields.flatMap(({ label, input }) => (input?.isFixed ? label.toLowerCase() : []));
  const warned = add.filter(({ warnings }) => warnings.length > 0);
  const cells = ({ line, values }: { line: number; values: Record<string, string> }): (string | number)[] => [
    line,
    ...columns.map(({ name }) => values[name] ?? ''),
  ];

  return (
    <>
      {fixed.length > 0 && add.length > 0 && (
        <Notice tone="yellow">Check the {listed(fixed)} now: they can never be edited afterwards.</Notice>
      )}
      <Group title="To add" tone="green" header={header} rows={add.map(cells)} />
      {warned.length > 0 && (
        <Group
          title="Added too, but worth a second look"
          tone="yellow"
          header={[...header, 'Warning']}
          rows={warned.map((row) => [...cells(row), row.warnings.join(' ')])}
        />
      )}
      <Group
        title="Duplicates"
        tone="yellow"
        header={[...header, 'Why']}
        rows={duplicates.map((row) => [
          ...cells(row),
          row.repeatsLine ? `Repeats line ${row.repeatsLine}` : 'Already exists',
        ])}
      />
      <Group
        title="Invalid"
        tone="red"
        header={[...header, 'Why']}
        rows={invalid.map((row) => [...cells(row), row.errors.join('. ')])}
      />
    </>
  );
}
