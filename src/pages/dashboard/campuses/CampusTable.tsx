import ChevronLeftIcon from '@mui/icons-material/ChevronLeft';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { IconButton, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useApi } from '../../../hooks/useApi.ts';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { useHasJournal } from '../../../hooks/useHasJournal.ts';
import { useHasWaited } from '../../../hooks/useHasWaited.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Input } from '../../../ui/controls.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import type { ReadControls } from '../../../views/reads/LongRead.ts';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import { CampusRow } from './CampusRow.tsx';
import { careColumns, STATS_COLUMNS, withStats, type Column, type Counted } from './columns.ts';
import { IDLE_DAYS, UNTOUCHED_DAYS, type Campus } from './rankCampuses.ts';
import { statsQuery, useCampuses } from './useCampuses.ts';
import './CampusTable.css';

const PER_PAGE = 10;
const TYPING_MS = 400;
/** How long what follows the table waits to learn its height. */
const PATIENCE_MS = 3000;

const NAME_COLUMNS: Column[] = [
  { label: 'pages.dashboard.university', value: ({ universityName }) => universityName },
  { label: 'pages.campuses.campus', value: ({ campus }) => campus },
];

function matches({ universityName, campus, emailDomain }: Campus, search: string): boolean {
  const words = `${universityName} ${campus} ${emailDomain}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** Its children are drawn under it once it has its rows, which would otherwise push them down. */
export function CampusTable({ children }: { children: ReactNode }): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  const api = useApi();
  const client = useQueryClient();
  const hasJournal = useHasJournal();
  const hasWaited = useHasWaited(PATIENCE_MS);
  const { campuses, failures } = useCampuses();
  const [{ search, page: askedPage }, setView] = useState({ search: '', page: 1 });
  const [typed, setTyped] = useDebouncedText(search, (text) => setView({ search: text, page: 1 }), TYPING_MS);

  const columns = careColumns(hasJournal);
  const found = campuses?.filter((campus) => matches(campus, search)) ?? [];
  const lastPage = Math.max(1, Math.ceil(found.length / PER_PAGE));
  const page = Math.min(askedPage, lastPage);
  const skipped = (page - 1) * PER_PAGE;
  const inView = found.slice(skipped, skipped + PER_PAGE);

  /** One campus at a time. One whose counts fail keeps its line, with those cells empty. */
  async function withCounts({ signal, onProgress }: ReadControls): Promise<Counted[]> {
    const rows: Counted[] = [];
    for (const campus of found) {
      signal.throwIfAborted();
      const read = await client.fetchQuery(statsQuery(api, campus.id)).catch(() => undefined);
      rows.push(withStats(campus, read?.stats));
      onProgress({ read: rows.length, total: found.length });
    }
    return rows;
  }

  return (
    <>
      <Card className="CampusTable" as="section" aria-labelledby={titleId}>
        <div className="head">
          <Typography id={titleId} variant="h2">
            {translate('pages.campuses.title')}
          </Typography>
          <Input
            type="search"
            dir="auto"
            className="tool"
            aria-label={translate('pages.campuses.search')}
            placeholder={translate('pages.campuses.search')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <div className="tool export">
            {campuses && (
              <ExportSlot
                isPageAction
                title={translate('pages.dashboard.campuses')}
                fields={[...NAME_COLUMNS, ...columns, ...STATS_COLUMNS].map(({ label, value }) => ({
                  label,
                  text: (campus: Counted) => String(value(campus) ?? ''),
                  sheetCell: (campus: Counted) => value(campus) ?? null,
                }))}
                rows={withCounts}
              />
            )}
          </div>
          <p className="quiet">
            {hasJournal
              ? translate('pages.campuses.order', { idle: IDLE_DAYS, untouched: UNTOUCHED_DAYS })
              : translate('pages.campuses.plainOrder')}
          </p>
        </div>
        {failures.map(({ what, error, retry }) => (
          <LoadError key={what} what={translate(what)} error={error} onRetry={retry} sx={{ m: 2 }} />
        ))}
        {!campuses && failures.length === 0 && <p className="quiet">{translate('common.loading')}</p>}
        {campuses && (
          <>
            <div className="rows">
              <table aria-label={translate('pages.dashboard.campuses')}>
                <thead>
                  <tr>
                    <th>{translate('pages.campuses.campus')}</th>
                    {[...columns, ...STATS_COLUMNS].map(({ label }) => (
                      <th key={label}>{translate(label)}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {inView.map((campus) => (
                    <CampusRow key={campus.id} ranked={campus} columns={columns} />
                  ))}
                </tbody>
              </table>
            </div>
            <nav aria-label={translate('pages.campuses.pages')} className="quiet">
              <span aria-live="polite" style={{ flex: 1 }}>
                {translate(found.length > 0 ? 'pages.campuses.showing' : 'pages.campuses.noneFound', {
                  from: skipped + 1,
                  to: skipped + inView.length,
                  total: found.length,
                })}
              </span>
              <IconButton
                aria-label={translate('pages.campuses.previous')}
                disabled={page === 1}
                onClick={() => setView({ search, page: page - 1 })}
              >
                <ChevronLeftIcon fontSize="small" />
              </IconButton>
              {translate('pages.campuses.page', { page, last: lastPage })}
              <IconButton
                aria-label={translate('pages.campuses.next')}
                disabled={page === lastPage}
                onClick={() => setView({ search, page: page + 1 })}
              >
                <ChevronRightIcon fontSize="small" />
              </IconButton>
            </nav>
          </>
        )}
      </Card>
      {(campuses !== undefined || failures.length > 0 || hasWaited) && children}
    </>
  );
}
