import { useEvent } from 'ra-core';
import type { ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { columnsOf } from '../../fields/field.ts';
import { useToast } from '../../hooks/useToast.ts';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import { useLongRead } from '../../views/reads/useLongRead.ts';
import type { ExportProps } from '../../views/slots/feature.ts';
import { FormatMenu, type OnFormat } from './FormatMenu.tsx';

export function ExportButton<Item>(props: ExportProps<Item>): ReactElement {
  const { title, fields, rows, noun, label, isPageAction } = props;
  const { progress, run, cancel } = useLongRead();
  const toast = useToast();
  const exportAs = useEvent<Parameters<OnFormat>, Promise<void>>(async (format, { downloadRows }) => {
    const items = Array.isArray(rows) ? rows : await run(rows);
    if (!items) return;
    await downloadRows(format, title, fields, items);
    if (noun) toast.success(`Exported ${counted(items.length, noun)}`);
  });
  return (
    <>
      {progress && <ReadProgress progress={progress} onCancel={cancel} />}
      <FormatMenu label={label} isPageAction={isPageAction} onFormat={exportAs} />
    </>
  );
}

export function ExportListButton(): ReactElement {
  const { declaration, readMatching } = useRowList();
  const { label, fields, noun } = declaration;
  return (
    <ExportButton<Row>
      isPageAction
      title={label}
      fields={columnsOf(fields)}
      rows={readMatching}
      noun={noun}
    />
  );
}
