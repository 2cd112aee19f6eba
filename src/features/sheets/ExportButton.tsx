import { useEvent } from 'ra-core';
import type { ReactElement } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useRowList } from '../../views/list/rowList.ts';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import { useLongRead } from '../../views/reads/useLongRead.ts';
import type { ExportProps } from '../../views/slots/feature.ts';
import { FormatMenu, type OnFormat } from './FormatMenu.tsx';

export function ExportButton<Item>(props: ExportProps<Item>): ReactElement {
  const { title, fields, rows, ...button } = props;
  const { progress, run, cancel } = useLongRead();
  const exportAs: OnFormat = useEvent(async (...[format, { downloadRows }]: Parameters<OnFormat>) => {
    const items = Array.isArray(rows) ? rows : await run(rows);
    return items && downloadRows(format, title, fields, items);
  });
  return (
    <>
      {progress && <ReadProgress progress={progress} onCancel={cancel} />}
      <FormatMenu {...button} onFormat={exportAs} />
    </>
  );
}

export function ExportListButton(): ReactElement {
  const { declaration, columns, reader, readMatching } = useRowList();
  const api = useApi();
  const exportAs: OnFormat = useEvent(async (...[format, { downloadRows }]: Parameters<OnFormat>) => {
    const rows = await reader.run(readMatching);
    if (rows) await declaration.beforeExport?.(api, rows);
    return rows && downloadRows(format, declaration.label, columns, rows);
  });
  return <FormatMenu isPageAction noun={declaration.noun} onFormat={exportAs} />;
}
