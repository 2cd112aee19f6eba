import { Button } from '@mui/material';
import { memo, useState, type ReactElement } from 'react';
import type { Sort } from '../../dataProvider/sort.ts';
import { useTranslate } from '../../i18n/index.ts';
import { PopupMenu } from '../../ui/PopupMenu.ts';
import { useRowList, type RowList } from './rowList.ts';

/** Stands in for the column headers where there are none. */
export function SortMenu(): ReactElement {
  const { columns, params, changeParams } = useRowList();
  return <Menu columns={columns} sort={params.sort} changeParams={changeParams} />;
}

type MenuProps = Pick<RowList, 'columns' | 'changeParams'> & { sort: Sort | undefined };

const Menu = memo(function Menu({ columns, sort, changeParams }: MenuProps): ReactElement {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const item = (label: string, next?: Sort) => ({
    label,
    onChoose: () => changeParams({ sort: next, page: 1 }),
  });
  const items = columns.flatMap(({ source: field, kind, ...column }) => {
    const label = translate.declared(column.label);
    if (field !== sort?.field) return item(label, { field, order: kind === 'date' ? 'DESC' : 'ASC' });
    const isAscending = sort.order === 'ASC';
    return item(translate(isAscending ? 'list.ascending' : 'list.descending', { label }), {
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
        {translate('list.sort')}
        {sort && (sort.order === 'ASC' ? ' ↑' : ' ↓')}
      </Button>
      {anchor && (
        <PopupMenu
          anchor={anchor}
          items={sort ? [...items, item(translate('list.unsorted'))] : items}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </>
  );
});
