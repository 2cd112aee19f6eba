import type { ReactElement } from 'react';
import type { Declaration } from '../../resources/declaration.ts';
import { WatchedProgress } from '../reads/ReadProgress.tsx';
import { Slot } from '../slots/Slot.tsx';
import { FilterBar } from './FilterBar.tsx';
import { useRowList } from './rowList.ts';
import { SortMenu } from './SortMenu.tsx';
import { ToolbarFrame } from './ToolbarFrame.ts';

/** The line over the table: search, filters, and what can be done to many rows. */
export function Toolbar({ declaration }: { declaration: Declaration }): ReactElement {
  const Filter = declaration.views?.filter ?? FilterBar;
  const BulkActions = declaration.views?.bulkActions;
  return (
    <ToolbarFrame>
      <Filter />
      <SortMenu />
      <div className="bulk">
        <ListProgress />
        {BulkActions ? <BulkActions /> : declaration.hasBulkActions && <Slot name="bulkActionButtons" />}
      </div>
    </ToolbarFrame>
  );
}

/** The one place for the progress of selecting and exporting. */
function ListProgress(): ReactElement {
  const { reader } = useRowList();
  return <WatchedProgress progress={reader.progress} onCancel={reader.cancel} />;
}
