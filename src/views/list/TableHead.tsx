import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import { ButtonBase } from '@mui/material';
import { memo, type ReactElement } from 'react';
import type { Field } from '../../fields/field.ts';
import { useTranslate } from '../../i18n/index.ts';
import { visuallyHidden } from '../../ui/styles.ts';
import { PageCheckbox } from './PageCheckbox.tsx';
import { useRowList } from './rowList.ts';
import { buttonsOf } from './TableRow.tsx';

export const TableHead = memo(function TableHead(): ReactElement {
  const translate = useTranslate();
  const { declaration, columns, rows = [], selection, params, changeParams } = useRowList();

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
        {declaration.hasBulkActions && <PageCheckbox rows={rows} selection={selection} />}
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
