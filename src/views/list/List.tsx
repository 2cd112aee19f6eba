import AddIcon from '@mui/icons-material/Add';
import { memo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { tabsFilterOf } from '../../fields/filters.ts';
import { useKeptState } from '../../hooks/keptWork.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Page } from '../../ui/Page.tsx';
import { useOpenRecord } from '../record/addresses.ts';
import type { Overlay } from '../record/RecordOverlay.tsx';
import { Slot } from '../slots/Slot.tsx';
import { Pager } from './Pager.tsx';
import { RowListBase } from './RowListBase.tsx';
import { Table } from './Table.tsx';
import { TableFrame } from './TableFrame.ts';
import { buttonsOf } from './TableRow.tsx';
import { Tabs } from './Tabs.tsx';
import { Toolbar } from './Toolbar.tsx';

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
  const translate = useTranslate();
  const { name, label, texts, noun, can } = declaration;
  const [overlay, open] = useKeptState<Overlay | undefined>(`${name}.overlay`, undefined);
  const tabbed = tabsFilterOf(declaration.filters);
  const actions = (
    <>
      <Slot name="actions" />
      {can.create && <AddButton declaration={declaration} />}
    </>
  );
  return (
    <Page
      title={translate.declared(label)}
      subtitle={texts.subtitle && translate.declared(texts.subtitle)}
      tabs={tabbed && <Tabs filter={tabbed} />}
      actions={actions}
    >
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
      {overlay && <RecordOverlay declaration={declaration} overlay={overlay} onChange={open} />}
    </Page>
  );
});

function AddButton({ declaration }: ListProps): ReactElement {
  const translate = useTranslate();
  const openForm = useOpenRecord(declaration);
  return (
    <ActionButton variant="contained" startIcon={<AddIcon />} onClick={() => openForm()}>
      {translate.declared(declaration.texts.add)}
    </ActionButton>
  );
}
