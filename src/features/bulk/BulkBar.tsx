import { Button } from '@mui/material';
import { useMemo, useRef, useSyncExternalStore, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { SelectionToolbar } from '../../jobs/SelectionToolbar.tsx';
import { useRowList } from '../../views/list/rowList.ts';
import './BulkBar.css';

export function BulkBar(): ReactElement {
  const translate = useTranslate();
  const { declaration, rows, paging, error, selection, reader, selectAll } = useRowList();
  const isReading = useSyncExternalStore(
    reader.progress.subscribe,
    () => reader.progress.get() !== undefined,
  );
  const targets = useMemo(
    () => [...selection.rows.values()].map((row) => ({ declaration, row })),
    [declaration, selection],
  );
  const frame = useRef<HTMLDivElement>(null);
  const total = rows && paging?.total;

  function start(): void {
    frame.current?.focus();
    void selectAll();
  }

  return (
    <div ref={frame} tabIndex={-1} className="BulkBar">
      {targets.length > 0 && <SelectionToolbar targets={targets} onUnselect={() => selection.replace([])} />}
      {!isReading && (targets.length === 0 || targets.length !== total) && (
        <Button size="small" disabled={total === 0 || (!rows && error !== null)} onClick={start}>
          {total ? translate('jobs.selectTotal', { count: total }) : translate('jobs.selectAll')}
        </Button>
      )}
    </div>
  );
}
