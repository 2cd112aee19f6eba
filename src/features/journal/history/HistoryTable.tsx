import HistoryIcon from '@mui/icons-material/History';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { isEntry } from '../../../dataProvider/journal/entries.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { PageCheckbox } from '../../../views/list/PageCheckbox.tsx';
import { TableFrame } from '../../../views/list/TableFrame.ts';
import type { Selection } from '../../../views/list/useSelection.ts';
import { useSteadyRows } from '../../../views/list/useSteadyRows.ts';
import { EntryRow, JobRow } from './HistoryRows.tsx';
import { canBePutRight } from './rowsNow.ts';
import type { HistoryList } from './useHistory.ts';

const COLUMNS = ['Record', 'Action', 'Change', 'Reason', 'List', 'Admin', 'When'];

interface HistoryTableProps {
  list: HistoryList;
  /** Only a job's rows can be selected. */
  selection: Selection | undefined;
}

export function HistoryTable({ list, selection }: HistoryTableProps): ReactElement {
  const { error, refetch } = list.controller;
  const { rows: lines, pointer } = useSteadyRows(list.lines, useLocation().search);
  const isFiltered = Object.values(list.filter).some(Boolean);

  const message = (content: ReactNode): ReactElement => (
    <tr className="message">
      <td colSpan={COLUMNS.length + (selection ? 1 : 0)}>{content}</td>
    </tr>
  );
  const advice = isFiltered
    ? 'Try fewer words, or remove a filter.'
    : 'Every approval, rejection, edit and delete shows here, with who made it and why.';
  return (
    <TableFrame tabIndex={-1} data-focus-home style={{ '--buttons': 0 } as CSSProperties}>
      {error && (
        <LoadError
          what={lines ? 'the latest history' : 'the history'}
          error={error}
          onRetry={refetch}
          sx={{ m: 1.5 }}
        />
      )}
      {(lines || !error) && (
        <table aria-label="History" aria-busy={!lines}>
          <thead>
            <tr>
              {selection && (
                <PageCheckbox
                  rows={lines?.filter(isEntry).filter(canBePutRight) ?? []}
                  selection={selection}
                />
              )}
              {COLUMNS.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody {...pointer}>
            {!lines && message('Loading...')}
            {lines?.length === 0 &&
              message(<EmptyState icon={HistoryIcon} title="No entries found" advice={advice} />)}
            {lines?.map((line) =>
              isEntry(line) ? (
                <EntryRow key={line.id} entry={line} selection={selection} />
              ) : (
                <JobRow key={line.id} job={line.summary} />
              ),
            )}
          </tbody>
        </table>
      )}
    </TableFrame>
  );
}
