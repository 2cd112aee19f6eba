import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useKeptState } from '../../hooks/keptWork.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Page } from '../../ui/Page.tsx';
import { useRecordLink } from '../record/addresses.ts';
import type { Overlay } from '../record/overlay.ts';
import { useRowWrites } from '../writes/useRowWrites.ts';
import { Slot } from '../slots/Slot.tsx';
import { FilterBar } from './FilterBar.tsx';
import { Pager } from './Pager.tsx';
import { RowListBase, useRowList } from './RowListBase.tsx';
import { Table } from './Table.tsx';
import type { RowActions } from './TableRow.tsx';

const RecordOverlay = deferred(async () => (await import('../record/RecordOverlay.tsx')).RecordOverlay);

interface ListProps {
  declaration: Declaration;
  /** What is open over the list. It is given the list's context. */
  children?: ReactNode;
}

export function List({ declaration, children }: ListProps): ReactElement {
  const View = declaration.views?.list ?? ListView;
  return (
    <RowListBase declaration={declaration}>
      <View />
      {children}
    </RowListBase>
  );
}

function ListView(): ReactElement {
  const { declaration, scope } = useRowList();
  const [overlay, open] = useKeptState<Overlay | undefined>(`${declaration.name}.overlay`, undefined);
  const { setStatus } = useRowWrites();
  const linkTo = useRecordLink(declaration);
  const navigate = useNavigate();
  const rowActions = useMemo(
    (): RowActions => ({
      open,
      setStatus,
      linkTo,
      edit(row) {
        const { to, state } = linkTo(row?.id, 'edit');
        void navigate(to, { state });
      },
    }),
    [linkTo, navigate, open, setStatus],
  );
  const Filter = declaration.views?.filter ?? FilterBar;

  const actions = (
    <>
      <Slot name="actions" />
      {declaration.can.create && (
        <Button variant="contained" startIcon={<AddIcon />} onClick={() => rowActions.edit()}>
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
