import type { ReactElement } from 'react';
import { WatchedProgress } from '../reads/WatchedProgress.tsx';
import { Slot } from '../slots/Slot.tsx';
import { FilterBar } from './FilterBar.tsx';
import { useRowList } from './RowListBase.tsx';
import { SortMenu } from './SortMenu.tsx';
import { ToolbarFrame } from './ToolbarFrame.ts';

/** The line over the table: search, filters, and what can be done to many rows. */
export function Toolbar(): ReactElement {
  const { declaration, reader } = useRowList();
  const Filter = declaration.views?.filter ?? FilterBar;
  return (
    <ToolbarFrame>
      <Filter />
      <SortMenu />
      <div className="bulk">
        <WatchedProgress progress={reader.progress} onCancel={reader.cancel} />
        {declaration.hasBulkActions && <Slot name="bulkActionButtons" />}
      </div>
    </ToolbarFrame>
  );
}
