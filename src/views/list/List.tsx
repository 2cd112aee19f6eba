import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { use, useMemo, type ReactElement } from 'react';
import { useKeptState } from '../../hooks/keptWork.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Page } from '../../ui/Page.tsx';
import type { Overlay } from '../record/overlay.ts';
import { useRowWrites } from '../record/useRowWrites.ts';
import { SlotsContext } from '../slots.ts';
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
  const slots = use(SlotsContext);
  const [overlay, open] = useKeptState<Overlay | undefined>(`${declaration.name}.overlay`, undefined);
  const { setStatus } = useRowWrites();
  const rowActions = useMemo(() => ({ open, setStatus }), [open, setStatus]);
  const Filter = declaration.views?.filter ?? FilterBar;

  const actions = (
    <>
      {slots.actions.map((Action, index) => (
        <Action key={index} />
      ))}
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
        {declaration.hasBulkActions &&
          slots.bulkActionButtons.map((Bulk, index) => <Bulk key={index + scope} />)}
        <Table actions={rowActions} />
        <Pager />
      </Card>
      {overlay && <RecordOverlay overlay={overlay} onChange={open} />}
    </Page>
  );
}
