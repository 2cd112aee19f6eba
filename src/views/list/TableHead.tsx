import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import type { ReactElement } from 'react';
import { isServerId } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import { visuallyHidden } from '../../ui/styles.ts';
import { useRowList } from './RowListBase.tsx';
import { buttonsOf } from './TableRow.tsx';

export function TableHead(): ReactElement {
  const { declaration, columns, params, changeParams } = useRowList();

  /** Ascending, then descending, then the server's own order. */
  function sortHeader({ source, label, kind }: Field): ReactElement {
    const order = params.sort?.field === source ? params.sort.order : undefined;
    const next = order === 'DESC' ? undefined : ({ field: source, order: order ? 'DESC' : 'ASC' } as const);
    return (
      <th key={source} className={kind} aria-sort={order && (order === 'ASC' ? 'ascending' : 'descending')}>
        <button type="button" className="sort" onClick={() => changeParams({ sort: next, page: 1 })}>
          {label}
          {order && <ArrowUpwardIcon />}
        </button>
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
            <span style={visuallyHidden}>Actions</span>
          </th>
        )}
      </tr>
    </thead>
  );
}

function PageCheckbox(): ReactElement {
  const { rows = [], selection } = useRowList();
  const selectable = rows.filter(({ id }) => isServerId(id));
  const selected = selectable.filter(({ id }) => selection.rows.has(id)).length;
  return (
    <th className="check">
      <label>
        <input
          type="checkbox"
          aria-label="Select this page"
          disabled={selectable.length === 0}
          checked={selected > 0 && selected === selectable.length}
          ref={(box) => {
            if (box) box.indeterminate = selected > 0 && selected < selectable.length;
          }}
          onChange={(event) => selection.toggle(selectable, event.target.checked)}
        />
      </label>
    </th>
  );
}
