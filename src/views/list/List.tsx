import AddIcon from '@mui/icons-material/Add';
import { memo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useKeptState } from '../../hooks/keptWork.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Page } from '../../ui/Page.tsx';
import type { Overlay } from '../record/overlay.ts';
import { Slot } from '../slots/Slot.tsx';
import { Pager } from './Pager.tsx';
import { RowListBase } from './RowListBase.tsx';
import { Table } from './Table.tsx';
import { TableFrame } from './TableFrame.ts';
import { buttonsOf } from './TableRow.tsx';
import { Tabs, tabsFilterOf } from './Tabs.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useOpenRecord } from './useOpenRecord.ts';

const RecordOverlay = deferred(async () => (await import('../record/RecordOverlay.tsx')).RecordOverlay);

interface ListProps {
  declaration: Declaration;
  /** What is open over the list. It is given the list's context. */
  children?: ReactNode;
}

export function List({ declaration, children }: ListProps): ReactElement {
  const View = declaration.views?.list;
  return (
    <RowListBase declaration={declaration}>
      {View ? <View /> : <ListView declaration={declaration} />}
      {children}
    </RowListBase>
  );
}

/** Only its parts read the list's context, so new rows do not redraw the frames around them. */
const ListView = memo(function ListView({ declaration }: ListProps): ReactElement {
  const { name, label, texts, noun, can } = declaration;
  const [overlay, open] = useKeptState<Overlay | undefined>(`${name}.overlay`, undefined);
  const tabbed = tabsFilterOf(declaration);
  const actions = (
    <>
      <Slot name="actions" />
      {can.create && <AddButton declaration={declaration} />}
    </>
  );
  return (
    <Page title={label} subtitle={texts.subtitle} tabs={tabbed && <Tabs filter={tabbed} />} actions={actions}>
      <Card style={{ containerType: 'inline-size', overflow: 'clip' }}>
        <Toolbar declaration={declaration} />
        {/* Focus comes here when the control that had it is gone, such as a deleted row's button. */}
        <TableFrame
          tabIndex={-1}
          data-focus-home
          style={{ '--buttons': buttonsOf(declaration) } as CSSProperties}
        >
          <Table onOpen={open} />
        </TableFrame>
        <Pager noun={noun} />
      </Card>
      {overlay && <RecordOverlay overlay={overlay} onChange={open} />}
    </Page>
  );
});

function AddButton({ declaration }: ListProps): ReactElement {
  const openForm = useOpenRecord(declaration);
  return (
    <ActionButton variant="contained" startIcon={<AddIcon />} onClick={() => openForm()}>
      {declaration.texts.add}
    </ActionButton>
  );
}
