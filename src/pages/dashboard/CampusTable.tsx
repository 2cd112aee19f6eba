import ChevronLeftIcon from '@mui/icons-material/ChevronLeft';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { IconButton, Typography } from '@mui/material';
import { useGetList } from 'ra-core';
import { useId, useState, type ReactElement } from 'react';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { grouped } from '../../i18n/index.ts';
import { CAMPUS_COUNTS, CampusRow } from './CampusRow.tsx';
import './CampusTable.css';

const PER_PAGE = 10;

/** Each campus takes a call of its own, so only those of the page in view are asked about. */
export function CampusTable({ university }: { university: string }): ReactElement {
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
  const range = data?.length ? `${grouped(skipped + 1)} to ${grouped(skipped + data.length)}` : '0 to 0';

  return (
    <Card className="CampusTable" as="section" aria-labelledby={titleId}>
      <Typography id={titleId} variant="h2">
        Campus by campus
      </Typography>
      {error && <LoadError what="the campuses" error={error} onRetry={refetch} sx={{ m: 2 }} />}
      {!error && (
        <table aria-label="Campuses" aria-busy={!data || isPlaceholderData}>
          <thead>
            <tr>
              {['Campus', ...CAMPUS_COUNTS.map(({ label }) => label)].map((label) => (
                <th key={label}>{label}</th>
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
      <nav aria-label="Pages of campuses" className="quiet">
        <span aria-live="polite" style={{ flex: 1 }}>
          {!error &&
            (data && !isPlaceholderData ? `Showing ${range} of ${grouped(total)} campuses` : 'Loading...')}
        </span>
        <IconButton aria-label="Previous page" disabled={page === 1} onClick={() => setPage(page - 1)}>
          <ChevronLeftIcon fontSize="small" />
        </IconButton>
        {`Page ${page} of ${lastPage}`}
        <IconButton aria-label="Next page" disabled={page === lastPage} onClick={() => setPage(page + 1)}>
          <ChevronRightIcon fontSize="small" />
        </IconButton>
      </nav>
    </Card>
  );
}
