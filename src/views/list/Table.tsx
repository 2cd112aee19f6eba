import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import { type ReactElement, type ReactNode } from 'react';
import { isServerId } from '../../dataProvider/records.ts';
import { type Field } from '../../fields/field.ts';
import { LoadError, NoticeButton } from '../../ui/Notice.tsx';
import { WatchedProgress } from '../reads/WatchedProgress.tsx';
import { useRowList } from './RowListBase.tsx';
import { TableFrame } from './TableFrame.ts';
import { actionsWidth, TableRow, type RowActions } from './TableRow.tsx';

const CHECKBOX_WIDTH = 40;
const NARROWEST_SHARE = 42;
/** A phone always has cards, and a laptop always has columns. */
const CARDS_BELOW = { least: 600, most: 920 };

export function Table({ actions }: { actions: RowActions }): ReactElement {
  const { declaration, columns, wholeRead, rows, error, params, selection, refetch, changeParams } =
    useRowList();
  const { hasBulkActions, texts, label, noun } = declaration;
  const widths: NonNullable<Field['width']>[] = [
    ...(hasBulkActions ? [`${CHECKBOX_WIDTH}px` as const] : []),
    ...columns.map(({ width = 1 }) => width),
    ...(actionsWidth(declaration) ? [`${actionsWidth(declaration)}px` as const] : []),
  ];
  const shares = sum(widths.map((width) => (typeof width === 'number' ? width : 0)));
  const minWidth = sum(
    widths.map((width) => (typeof width === 'number' ? width * NARROWEST_SHARE : parseInt(width))),
  );

  const stopSorting = (): void => changeParams({ sort: undefined, only: undefined, page: 1 });
  const message = (content: ReactNode): ReactElement => (
    <tr className="message">
      <td colSpan={widths.length}>{content}</td>
    </tr>
  );
  return (
    // Focus comes here when the control that had it is gone, such as a deleted row's button.
    <TableFrame
      cardsBelow={Math.min(Math.max(minWidth, CARDS_BELOW.least), CARDS_BELOW.most)}
      tabIndex={-1}
      data-focus-home
    >
      {error && (
        <LoadError
          what={rows ? `the latest ${noun.many}, so these may be out of date` : `the ${noun.many}`}
          error={error}
          onRetry={refetch}
          otherAction={params.sort && <NoticeButton onClick={stopSorting}>Show unsorted</NoticeButton>}
          sx={{ m: 2 }}
        />
      )}
      {(rows || !error) && (
        <table aria-label={label} aria-busy={!rows}>
          <colgroup>
            {widths.map((width, index) => (
              <col
                key={index}
                style={{ width: typeof width === 'number' ? `${(100 * width) / shares}%` : width }}
              />
            ))}
          </colgroup>
          <thead>
            <tr>
              {hasBulkActions && <PageCheckbox />}
              {columns.map((field) => (
                <SortHeader key={field.source} field={field} />
              ))}
              {actionsWidth(declaration) > 0 && <th className="actions">Actions</th>}
            </tr>
          </thead>
          <tbody>
            {!rows &&
              message(
                <>
                  <span>Loading...</span>
                  {wholeRead && <WatchedProgress progress={wholeRead} onCancel={stopSorting} />}
                </>,
              )}
            {rows?.length === 0 && !error && message(texts.empty)}
            {rows?.map((row) => (
              <TableRow
                key={row.id}
                declaration={declaration}
                columns={columns}
                row={row}
                isSelected={selection.rows.has(row.id)}
                onToggle={selection.toggle}
                actions={actions}
              />
            ))}
          </tbody>
        </table>
      )}
    </TableFrame>
  );
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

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

/** Ascending, then descending, then the server's own order. */
function SortHeader({ field }: { field: Field }): ReactElement {
  const { params, changeParams } = useRowList();
  const order = params.sort?.field === field.source ? params.sort.order : undefined;
  const next =
    order === 'DESC' ? undefined : ({ field: field.source, order: order ? 'DESC' : 'ASC' } as const);
  return (
    <th aria-sort={order && (order === 'ASC' ? 'ascending' : 'descending')}>
      <button type="button" className="sort" onClick={() => changeParams({ sort: next, page: 1 })}>
        {field.label}
        {order && <ArrowUpwardIcon />}
      </button>
    </th>
  );
}
