import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { type Row } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { LoadError, NoticeButton } from '../../ui/Notice.tsx';
import { WatchedProgress } from '../reads/ReadProgress.tsx';
import { recordPath, useOpenRecord } from '../record/addresses.ts';
import { useOnWrites } from '../writes/useOnWrites.ts';
import { useWrites } from '../writes/useWrites.ts';
import { EmptyList } from './EmptyList.tsx';
import { toSearch } from './params.ts';
import { apiPart } from './request.ts';
import { useRowList } from './rowList.ts';
import { TableHead } from './TableHead.tsx';
import { buttonsOf, TableRow, type RowHandlers } from './TableRow.tsx';
import { useRowKeys } from './useRowKeys.ts';
import { useSteadyRows } from './useSteadyRows.ts';

/** So many columns fit a laptop only if they stand closer, and wrap where they can. */
const CROWD = 8;

function useRowHandlers(declaration: Declaration, open: RowHandlers['open']): RowHandlers {
  const { setStatus } = useWrites();
  const { search } = useLocation();
  const openRecord = useOpenRecord(declaration);
  // A choice is checked against the row as it was when its menu was opened, whatever has been read since.
  const begun = useRef<Row>(undefined);
  useOnWrites((written) => {
    const own = written.findLast(({ write, record }) => record && write.row?.id === begun.current?.id);
    if (begun.current && own?.record) begun.current = own.record;
  });
  return useMemo(
    () => ({
      open,
      openRecord,
      hrefOf: (row) => recordPath(declaration, row.id) + search,
      beginDeciding(row) {
        if (begun.current?.id !== row.id) begun.current = row;
      },
      stopDeciding: () => (begun.current = undefined),
      decide(row, status) {
        const seen = begun.current?.id === row.id ? begun.current : row;
        begun.current = undefined;
        void setStatus(declaration, seen, status);
      },
    }),
    [declaration, open, openRecord, search, setStatus],
  );
}

export function Table({ onOpen }: { onOpen: RowHandlers['open'] }): ReactElement {
  const translate = useTranslate();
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
  const handlers = useRowHandlers(declaration, onOpen);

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
          what={translate(rows ? 'list.theLatest' : 'list.theRows', { nouns: translate.declared(noun.many) })}
          error={error}
          onRetry={refetch}
          otherAction={
            params.sort && <NoticeButton onClick={stopReading}>{translate('list.showUnsorted')}</NoticeButton>
          }
          sx={{ m: 1.5 }}
        />
      )}
      {(rows || !error) && (
        <table
          className={columns.length >= CROWD ? 'crowded' : undefined}
          aria-label={translate.declared(label)}
          aria-busy={!rows}
        >
          <TableHead />
          <tbody {...pointer}>
            {!rows &&
              message(
                <>
                  <span>{translate('common.loading')}</span>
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
                  handlers={handlers}
                />
              );
            })}
          </tbody>
        </table>
      )}
    </>
  );
}
