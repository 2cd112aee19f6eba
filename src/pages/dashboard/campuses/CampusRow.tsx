import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useApi } from '../../../hooks/useApi.ts';
import { grouped, useTranslate } from '../../../i18n/index.ts';
import { filteredPath, pathIn } from '../../../paths.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { shorten, UNKNOWN } from '../../../ui/words.ts';
import { STATS_COLUMNS, withStats, type Column } from './columns.ts';
import { isUnstaffed, type Campus } from './rankCampuses.ts';
import { statsQuery } from './useCampuses.ts';

export function CampusRow({ ranked, columns }: { ranked: Campus; columns: Column[] }): ReactElement {
  const translate = useTranslate();
  const { id, universityName: university, campus } = ranked;
  const { data, isError, refetch } = useQuery(statsQuery(useApi(), id));
  const record = withStats(ranked, data?.stats);

  function cell({ label, value, isBad, isWide, link }: Column): ReactElement {
    const known = value(record);
    const words = typeof known === 'number' ? grouped(known) : (known ?? UNKNOWN);
    return (
      <td
        key={label}
        data-label={translate(label)}
        data-wide={isWide}
        className={isBad?.(record) ? 'bad' : known ? undefined : 'quiet'}
      >
        {known && link ? (
          <Link
            to={filteredPath('superAdmin', 'college-admins', { university, campus, status: link.status })}
            aria-label={translate(link.label, { count: known })}
            style={{ display: 'inline-block', minWidth: 24, lineHeight: '24px' }}
          >
            {words}
          </Link>
        ) : (
          words
        )}
      </td>
    );
  }

  return (
    <tr className={isUnstaffed(record) ? 'unstaffed' : undefined} aria-busy={!data && !isError}>
      <th scope="row">
        <Link dir="auto" to={pathIn('superAdmin', `universities/${encodeURIComponent(id)}`)}>
          {shorten(university)}
        </Link>{' '}
        <bdi className="quiet">{shorten(campus)}</bdi>{' '}
        {isUnstaffed(record) && (
          <Badge tone="red">
            {translate(record.admins?.approved ? 'pages.campuses.onlyWatch' : 'pages.campuses.noAdmin')}
          </Badge>
        )}
      </th>
      {columns.map(cell)}
      {isError ? (
        <td colSpan={STATS_COLUMNS.length} className="quiet">
          {translate('pages.campuses.noCounts')}{' '}
          <Button size="small" onClick={() => void refetch()}>
            {translate('common.retry')}
          </Button>
        </td>
      ) : (
        STATS_COLUMNS.map(cell)
      )}
    </tr>
  );
}
