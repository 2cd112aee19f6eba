import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Declaration } from '../../resources/declaration.ts';
import { LoadError, NoticeButton } from '../../ui/Notice.tsx';
import { WatchedProgress } from '../reads/WatchedProgress.tsx';
import { recordPath } from '../record/addresses.ts';
import { useWrites } from '../writes/useWrites.ts';
import { EmptyList } from './EmptyList.tsx';
import { toSearch } from './params.ts';
import { apiPart } from './request.ts';
import { useRowList } from './RowListBase.tsx';
import { TableHead } from './TableHead.tsx';
import { buttonsOf, TableRow, type RowActions } from './TableRow.tsx';
import { useOpenRecord } from './useOpenRecord.ts';
import { useRowKeys } from './useRowKeys.ts';
import { useSteadyRows } from './useSteadyRows.ts';

/** So many columns fit a laptop only if they stand closer, and wrap where they can. */
const CROWD = 8;

function useRowActions(declaration: Declaration, open: RowActions['open']): RowActions {
  const { setStatus } = useWrites();
  const { search } = useLocation();
  const openRecord = useOpenRecord(declaration);
  return useMemo(
    () => ({
      open,
      openRecord,
      hrefOf: (row) => recordPath(declaration, row.id) + search,
      setStatus: (row, status) => setStatus(declaration, row, status),
    }),
    [declaration, open, openRecord, search, setStatus],
  );
}

export function Table({ onOpen }: { onOpen: RowActions['open'] }): ReactElement {
  const {
    declaration,
    columns,
    rows: listed,
    error,
    wholeRead,
    params,
    selection,
    refetch,
    changeParams,
  } = useRowList();
  const { name, hasBulkActions, label, noun } = declaration;
  const { rows, takenOffBy, pointer } = useSteadyRows(listed, toSearch(params));
  const keyOf = useRowKeys(rows, params.page);
  const actions = useRowActions(declaration, onOpen);

  const stopReading = (): void =>
    changeParams({ sort: undefined, only: undefined, filter: apiPart(name, params.filter), page: 1 });
  const message = (content: ReactNode): ReactElement => (
    <tr className="message">
      <td colSpan={columns.length + Number(hasBulkActions) + Math.sign(buttonsOf(declaration))}>{content}</td>
    </tr>
  );
  return (
    <>
      {error && (
        <LoadError
          what={rows ? `the latest ${noun.many}, so these may be out of date` : `the ${noun.many}`}
          error={error}
          onRetry={refetch}
          otherAction={params.sort && <NoticeButton onClick={stopReading}>Show unsorted</NoticeButton>}
          sx={{ m: 1.5 }}
        />
      )}
      {(rows || !error) && (
        <table
          className={columns.length >= CROWD ? 'crowded' : undefined}
          aria-label={label}
          aria-busy={!rows}
        >
          <TableHead />
          <tbody {...pointer}>
            {!rows &&
              message(
                <>
                  <span>Loading...</span>
                  {wholeRead && <WatchedProgress progress={wholeRead} onCancel={stopReading} />}
                </>,
              )}
            {rows?.length === 0 && !error && message(<EmptyList />)}
            {rows?.map((row) => {
              const entry = takenOffBy(row.id);
              return (
                <TableRow
                  key={keyOf(row)}
                  declaration={declaration}
                  columns={columns}
                  row={entry ? { ...row, ...entry.after } : row}
                  deletedBy={entry?.action === 'delete' ? entry.admin.name : undefined}
                  isSelected={selection.rows.has(row.id)}
                  onToggle={selection.toggle}
                  actions={actions}
                />
              );
            })}
          </tbody>
        </table>
      )}
    </>
  );
}
