import { Button } from '@mui/material';
import { memo, useState, type ReactElement } from 'react';
import type { Sort } from '../../dataProvider/sort.ts';
import { PopupMenu } from '../../ui/PopupMenu.ts';
import { useRowList, type RowList } from './RowListBase.tsx';

/** Stands in for the column headers where there are none. */
export function SortMenu(): ReactElement {
  const { columns, params, changeParams } = useRowList();
  return <Menu columns={columns} sort={params.sort} changeParams={changeParams} />;
}

type MenuProps = Pick<RowList, 'columns' | 'changeParams'> & { sort: Sort | undefined };

const Menu = memo(function Menu({ columns, sort, changeParams }: MenuProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const item = (label: string, next?: Sort) => ({
    label,
    onChoose: () => changeParams({ sort: next, page: 1 }),
  });
  const items = columns.flatMap(({ source: field, label, kind }) => {
    if (field !== sort?.field) return item(label, { field, order: kind === 'date' ? 'DESC' : 'ASC' });
    const isAscending = sort.order === 'ASC';
    return item(`${label}: ${isAscending ? 'ascending' : 'descending'} (reverse)`, {
      field,
      order: isAscending ? 'DESC' : 'ASC',
    });
  });
  return (
    <>
      <Button
        className="sortMenu"
        size="small"
        color={sort ? 'primary' : 'inherit'}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {sort ? `Sort ${sort.order === 'ASC' ? '↑' : '↓'}` : 'Sort'}
      </Button>
      {anchor && (
        <PopupMenu
          anchor={anchor}
          items={sort ? [...items, item('Unsorted')] : items}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </>
  );
});
