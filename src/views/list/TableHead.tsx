import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import { ButtonBase } from '@mui/material';
import { useListContext } from 'ra-core';
import { memo, type ReactElement } from 'react';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import { useTranslate } from '../../i18n/index.ts';
import { visuallyHidden } from '../../ui/styles.ts';
import { useRowList } from './rowList.ts';
import { buttonsOf } from './TableRow.tsx';

export const TableHead = memo(function TableHead(): ReactElement {
  const translate = useTranslate();
  const { declaration, columns, params, changeParams } = useRowList();

  /** Ascending, then descending, then the server's own order. */
  function sortHeader({ source, label, kind }: Field): ReactElement {
    const order = params.sort?.field === source ? params.sort.order : undefined;
    const next = order === 'DESC' ? undefined : ({ field: source, order: order ? 'DESC' : 'ASC' } as const);
    return (
      <th key={source} className={kind} aria-sort={order && (order === 'ASC' ? 'ascending' : 'descending')}>
        <ButtonBase className="sort" onClick={() => changeParams({ sort: next, page: 1 })}>
          {translate.declared(label)}
          {order && <ArrowUpwardIcon />}
        </ButtonBase>
      </th>
    );
  }

  return (
    <thead>
      <tr>
        {declaration.hasBulkActions && <PageCheckbox />}
        {columns.map(sortHeader)}
        {buttonsOf(declaration) > 0 && (
          <th className="actions">
            <span style={visuallyHidden}>{translate('list.actions')}</span>
          </th>
        )}
      </tr>
    </thead>
  );
});

function PageCheckbox(): ReactElement {
  const translate = useTranslate();
  const { data = [], isPlaceholderData, selectedIds, onSelect } = useListContext<Row>();
  const onPage = new Set(isPlaceholderData ? [] : data.map(({ id }) => id).filter(isServerId));
  const elsewhere = selectedIds.filter((id) => !onPage.has(id));
  const selected = selectedIds.length - elsewhere.length;
  return (
    <th className="check">
      <label>
        <input
          type="checkbox"
          aria-label={translate('list.selectPage')}
          disabled={onPage.size === 0}
          checked={selected > 0 && selected === onPage.size}
          ref={(box) => {
            if (box) box.indeterminate = selected > 0 && selected < onPage.size;
          }}
          onChange={({ target }) => onSelect(target.checked ? [...elsewhere, ...onPage] : elsewhere)}
        />
      </label>
    </th>
  );
}
