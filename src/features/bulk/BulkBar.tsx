import { Box, Button } from '@mui/material';
import { useMemo, useRef, type ReactElement } from 'react';
import { messageOf } from '../../dataProvider/errors.ts';
import { useToast } from '../../hooks/useToast.ts';
import { SelectionToolbar } from '../../jobs/SelectionToolbar.tsx';
import { TOP_BAR_HEIGHT, wrappingRow } from '../../ui/styles.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import { useLongRead } from '../../views/reads/useLongRead.ts';

// Always there, so that the table does not move when a row is ticked.
const bar = {
  ...wrappingRow,
  top: TOP_BAR_HEIGHT,
  zIndex: 2,
  minHeight: 45,
  px: 1.5,
  py: 0.75,
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
  '&:has([role=toolbar])': { position: 'sticky' },
};

export function BulkBar(): ReactElement {
  const { declaration, rows, paging, selection, readMatching } = useRowList();
  const toast = useToast();
  const { progress, run, cancel } = useLongRead();
  const targets = useMemo(
    () => [...selection.rows.values()].map((row) => ({ declaration, row })),
    [declaration, selection],
  );
  const frame = useRef<HTMLDivElement>(null);
  const total = (rows && paging?.total) ?? 0;
  const count = selection.rows.size;

  async function selectAll(): Promise<void> {
    frame.current?.focus();
    try {
      const matching = await run(readMatching);
      if (matching) selection.replace(matching);
    } catch (error) {
      toast.error(messageOf(error));
    }
  }

  return (
    <Box ref={frame} tabIndex={-1} sx={bar}>
      {count > 0 && <SelectionToolbar targets={targets} onUnselect={() => selection.replace([])} />}
      {progress && <ReadProgress progress={progress} onCancel={cancel} />}
      {!progress && (count === 0 || count !== total) && (
        <Button size="small" disabled={total === 0} onClick={() => void selectAll()}>
          {total > 0 ? `Select all ${total}` : 'Select all'}
        </Button>
      )}
    </Box>
  );
}
