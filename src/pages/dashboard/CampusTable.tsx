import ChevronLeftIcon from '@mui/icons-material/ChevronLeft';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { IconButton, Typography } from '@mui/material';
import { useGetList } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { CAMPUS_COUNTS, CampusRow } from './CampusRow.tsx';
import './CampusTable.css';

const PER_PAGE = 10;

/** Each campus takes a call of its own, so only those of the page in view are asked about. */
export function CampusTable({ university }: { university: string }): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  const [page, setPage] = useState(1);
  const {
    data,
    total = 0,
    error,
    refetch,
    isPlaceholderData,
  } = useGetList<RecordOf<'universities'>>(
    'universities',
    { pagination: { page, perPage: PER_PAGE }, filter: { universityName: university } },
    { placeholderData: (previous) => previous },
  );
  const skipped = (page - 1) * PER_PAGE;
  const lastPage = Math.max(page, Math.ceil(total / PER_PAGE));
  const range = data?.length ? { from: skipped + 1, to: skipped + data.length } : { from: 0, to: 0 };

  return (
    <Card className="CampusTable" as="section" aria-labelledby={titleId}>
      <Typography id={titleId} variant="h2">
        {translate('pages.campuses.title')}
      </Typography>
      {error && (
        <LoadError what={translate('pages.campuses.what')} error={error} onRetry={refetch} sx={{ m: 2 }} />
      )}
      {!error && (
        <table aria-label={translate('pages.dashboard.campuses')} aria-busy={!data || isPlaceholderData}>
          <thead>
            <tr>
              <th>{translate('pages.campuses.campus')}</th>
              {CAMPUS_COUNTS.map(({ label }) => (
                <th key={label}>{translate(label)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data?.map((campus) => (
              <CampusRow key={campus.id} campus={campus} />
            ))}
          </tbody>
        </table>
      )}
      <nav aria-label={translate('pages.campuses.pages')} className="quiet">
        <span aria-live="polite" style={{ flex: 1 }}>
          {!error &&
            (data && !isPlaceholderData
              ? translate('pages.campuses.showing', { ...range, total })
              : translate('common.loading'))}
        </span>
        <IconButton
          aria-label={translate('pages.campuses.previous')}
          disabled={page === 1}
          onClick={() => setPage(page - 1)}
        >
          <ChevronLeftIcon fontSize="small" />
        </IconButton>
        {translate('pages.campuses.page', { page, last: lastPage })}
        <IconButton
          aria-label={translate('pages.campuses.next')}
          disabled={page === lastPage}
          onClick={() => setPage(page + 1)}
        >
          <ChevronRightIcon fontSize="small" />
        </IconButton>
      </nav>
    </Card>
  );
}
