import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import type { UniversityStats } from '../../dataProvider/stats.ts';
import { useUniversityStats } from '../../hooks/useUniversityStats.ts';
import { grouped, type MessageKey, useTranslate } from '../../i18n/index.ts';
import { filteredPath, pathIn } from '../../paths.ts';
import { Badge } from '../../ui/Badge.tsx';
import { shorten } from '../../ui/words.ts';

interface CampusCount {
  label: MessageKey;
  of: (stats: UniversityStats) => number;
  /** It counts the campus's admins with this status, and leads to them. */
  link?: { status: string; label: MessageKey };
}

export const CAMPUS_COUNTS: CampusCount[] = [
  {
    label: 'pages.campuses.approvedAdmins',
    of: (stats) => stats.collegeAdminsByStatus.approved,
    link: { status: 'approved', label: 'pages.campuses.approvedLink' },
  },
  {
    label: 'pages.campuses.waitingAdmins',
    of: (stats) => stats.collegeAdminsByStatus.pending,
    link: { status: 'pending', label: 'pages.campuses.waitingLink' },
  },
  { label: 'pages.dashboard.students', of: (stats) => stats.totalStudents },
  { label: 'pages.campuses.waitingAlumni', of: (stats) => stats.alumniByStatus.pending },
  { label: 'pages.campuses.waitingEvents', of: (stats) => stats.events.pending },
];

export function CampusRow({ campus: record }: { campus: RecordOf<'universities'> }): ReactElement {
  const translate = useTranslate();
  const { id, universityName: university, campus } = record;
  const { data, isError, refetch } = useUniversityStats(id);
  const stats = isError ? undefined : data?.stats;
  const isUnstaffed = stats?.collegeAdminsByStatus.approved === 0;

  function cell({ label, of, link }: CampusCount): ReactElement {
    const count = stats && of(stats);
    const words = count === undefined ? '…' : grouped(count);
    return (
      <td key={label} data-label={translate(label)} className={count ? undefined : 'quiet'}>
        {count && link ? (
          <Link
            to={filteredPath('superAdmin', 'college-admins', { university, campus, status: link.status })}
            aria-label={translate(link.label, { count })}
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
    <tr className={isUnstaffed ? 'unstaffed' : undefined} aria-busy={!stats && !isError}>
      <th scope="row">
        <Link dir="auto" to={pathIn('superAdmin', `universities/${encodeURIComponent(id)}`)}>
          {shorten(university)}
        </Link>{' '}
        <bdi className="quiet">{shorten(campus)}</bdi>{' '}
        {isUnstaffed && <Badge tone="red">{translate('pages.campuses.noAdmin')}</Badge>}
      </th>
      {isError ? (
        <td colSpan={CAMPUS_COUNTS.length} className="quiet">
          {translate('pages.campuses.noCounts')}{' '}
          <Button size="small" onClick={() => void refetch()}>
            {translate('common.retry')}{' '}
          </Button>
        </td>
      ) : (
        CAMPUS_COUNTS.map(cell)
      )}
    </tr>
  );
}
