import AddIcon from '@mui/icons-material/Add';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useKeptState } from '../../hooks/keptWork.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Page } from '../../ui/Page.tsx';
import { useRecordLink } from '../record/addresses.ts';
import type { Overlay } from '../record/overlay.ts';
import { useWrites } from '../writes/useWrites.ts';
import { Slot } from '../slots/Slot.tsx';
import { Pager } from './Pager.tsx';
import { RowListBase, useRowList } from './RowListBase.tsx';
import { Table } from './Table.tsx';
import type { RowActions } from './TableRow.tsx';
import { Tabs } from './Tabs.tsx';
import { Toolbar } from './Toolbar.tsx';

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
  const { declaration } = useRowList();
  const [overlay, open] = useKeptState<Overlay | undefined>(`${declaration.name}.overlay`, undefined);
  const { setStatus } = useWrites();
  const linkTo = useRecordLink(declaration);
  const navigate = useNavigate();
  const rowActions = useMemo(
    (): RowActions => ({
      open,
      setStatus: (row, status) => setStatus(declaration, row, status),
      linkTo,
      edit(row) {
        const { to, state } = linkTo(row?.id, 'edit');
        void navigate(to, { state });
      },
    }),
    [declaration, linkTo, navigate, open, setStatus],
  );
  const tabbed = declaration.filters.find((filter) => filter.kind === 'fixed');

  const actions = (
    <>
      <Slot name="actions" />
      {declaration.can.create && (
        <ActionButton variant="contained" startIcon={<AddIcon />} onClick={() => rowActions.edit()}>
          {declaration.texts.add}
        </ActionButton>
      )}
    </>
  );
  return (
    <Page
      title={declaration.label}
      subtitle={declaration.texts.subtitle}
      tabs={tabbed && <Tabs filter={tabbed} />}
      actions={actions}
    >
      <Card sx={{ containerType: 'inline-size', overflow: 'clip' }}>
        <Toolbar />
        <Table actions={rowActions} />
        <Pager noun={declaration.noun} />
      </Card>
      {overlay && <RecordOverlay overlay={overlay} onChange={open} />}
    </Page>
  );
}
