import { Box } from '@mui/material';
import { useMemo, useRef, useSyncExternalStore, type ReactElement } from 'react';
import { SelectionToolbar } from '../../jobs/SelectionToolbar.tsx';
import { Button } from '../../ui/Button.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { grouped } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';

// A click may apply a typed filter, which changes the number. The button must stay under the pointer.
const steady = { minWidth: { sm: 120 } };

export function BulkBar(): ReactElement {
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
    <Box ref={frame} tabIndex={-1} sx={wrappingRow}>
      {targets.length > 0 && <SelectionToolbar targets={targets} onUnselect={() => selection.replace([])} />}
      {!isReading && (targets.length === 0 || targets.length !== total) && (
        <Button size="small" sx={steady} disabled={total === 0 || (!rows && error !== null)} onClick={start}>
          {total ? `Select all ${grouped(total)}` : 'Select all'}
        </Button>
      )}
    </Box>
  );
}
