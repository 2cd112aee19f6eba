import HistoryIcon from '@mui/icons-material/History';
import { useListContext } from 'ra-core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { isEntry, type Line } from '../../../dataProvider/journal/entries.ts';
import { useTranslate, type MessageKey } from '../../../i18n/index.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { PageCheckbox } from '../../../views/list/PageCheckbox.tsx';
import { TableFrame } from '../../../views/list/TableFrame.ts';
import type { Selection } from '../../../views/list/useSelection.ts';
import { useSteadyRows } from '../../../views/list/useSteadyRows.ts';
import { EntryRow, JobRow } from './HistoryRows.tsx';
import { canBePutRight } from './rowsNow.ts';
import { useHistoryFilter, type HistoryFilter } from './useHistory.ts';

const COLUMNS = ['record', 'action', 'change', 'reason', 'list', 'admin', 'when'] as const;

interface HistoryTableProps {
  /** Only a job's rows can be selected. */
  selection: Selection | undefined;
}

function whyEmpty(filter: HistoryFilter): [title: MessageKey, advice: MessageKey] {
  if (filter.to !== '' && filter.from > filter.to) return ['list.backwards', 'journal.filters.swap'];
  const isFiltered = Object.values(filter).some(Boolean);
  return ['journal.table.empty', isFiltered ? 'journal.table.narrow' : 'journal.table.about'];
}

export function HistoryTable({ selection }: HistoryTableProps): ReactElement {
  const translate = useTranslate();
  const { data, isPlaceholderData, error, refetch } = useListContext<Line>();
  const [filter] = useHistoryFilter();
  const { rows: lines, pointer } = useSteadyRows(isPlaceholderData ? undefined : data, useLocation().search);

  const message = (content: ReactNode): ReactElement => (
    <tr className="message">
      <td colSpan={COLUMNS.length + (selection ? 1 : 0)}>{content}</td>
    </tr>
  );
  const [title, advice] = whyEmpty(filter);
  return (
    <TableFrame tabIndex={-1} data-focus-home style={{ '--buttons': 0 } as CSSProperties}>
      {error && (
        <LoadError
          what={translate(lines ? 'journal.unread.latest' : 'journal.unread.history')}
          error={error}
          onRetry={refetch}
          sx={{ m: 1.5 }}
        />
      )}
      {(lines || !error) && (
        <table aria-label={translate('journal.history')} aria-busy={!lines}>
          <thead>
            <tr>
              {selection && (
                <PageCheckbox
                  rows={lines?.filter(isEntry).filter(canBePutRight) ?? []}
                  selection={selection}
                />
              )}
              {COLUMNS.map((column) => (
                <th key={column}>{translate(`journal.facts.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody {...pointer}>
            {!lines && message(translate('common.loading'))}
            {lines?.length === 0 &&
              message(<EmptyState icon={HistoryIcon} title={translate(title)} advice={translate(advice)} />)}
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
