import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { useKeptState } from '../../hooks/keptWork.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Page } from '../../ui/Page.tsx';
import type { Overlay } from '../record/overlay.ts';
import { useRowWrites } from '../writes/useRowWrites.ts';
import { Slot } from '../slots/Slot.tsx';
import { FilterBar } from './FilterBar.tsx';
import { Pager } from './Pager.tsx';
import { RowListBase, useRowList } from './RowListBase.tsx';
import { Table } from './Table.tsx';

const RecordOverlay = deferred(async () => (await import('../record/RecordOverlay.tsx')).RecordOverlay);

export function List({ declaration }: { declaration: Declaration }): ReactElement {
  const View = declaration.views?.list ?? ListView;
  return (
    <RowListBase declaration={declaration}>
      <View />
    </RowListBase>
  );
}

function ListView(): ReactElement {
  const { declaration, scope } = useRowList();
  const [overlay, open] = useKeptState<Overlay | undefined>(`${declaration.name}.overlay`, undefined);
  const { setStatus } = useRowWrites();
  const rowActions = useMemo(() => ({ open, setStatus }), [open, setStatus]);
  const Filter = declaration.views?.filter ?? FilterBar;

  const actions = (
    <>
      <Slot name="actions" />
      {declaration.can.create && (
        <Button variant="contained" startIcon={<AddIcon />} onClick={() => open({ kind: 'edit' })}>
          {declaration.texts.add}
        </Button>
      )}
    </>
  );
  return (
    <Page title={declaration.label} actions={actions}>
      <Card sx={{ containerType: 'inline-size', overflow: 'clip' }}>
        <Filter />
        {declaration.hasBulkActions && <Slot key={scope} name="bulkActionButtons" />}
        <Table actions={rowActions} />
        <Pager />
      </Card>
      {overlay && <RecordOverlay overlay={overlay} onChange={open} />}
    </Page>
  );
}
