import { useEvent } from 'ra-core';
import type { ReactElement } from 'react';
import { columnsOf } from '../../fields/field.ts';
import { useToast } from '../../hooks/useToast.ts';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import type { RelatedActionProps } from '../../views/slots/feature.ts';
import { useLongRead } from '../../views/reads/useLongRead.ts';
import { FormatMenu, type OnFormat } from './FormatMenu.tsx';

export function ExportButton(): ReactElement {
  const { declaration, readMatching } = useRowList();
  const { progress, run, cancel } = useLongRead();
  const toast = useToast();
  const exportAs = useEvent<Parameters<OnFormat>, Promise<void>>(async (format, { downloadRows }) => {
    const rows = await run(readMatching);
    if (!rows) return;
    await downloadRows(format, declaration.label, columnsOf(declaration.fields), rows);
    toast.success(`Exported ${counted(rows.length, declaration.noun)}`);
  });
  return (
    <>
      {progress && <ReadProgress progress={progress} onCancel={cancel} />}
      <FormatMenu variant="outlined" onFormat={exportAs} />
    </>
  );
}

export function ExportRelatedButton({ title, fields, rows }: RelatedActionProps): ReactElement {
  return <FormatMenu onFormat={(format, { downloadRows }) => downloadRows(format, title, fields, rows)} />;
}
