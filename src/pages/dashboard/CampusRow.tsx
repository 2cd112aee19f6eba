import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import type { UniversityStats } from '../../dataProvider/stats.ts';
import { useUniversityStats } from '../../hooks/useUniversityStats.ts';
import { filteredPath, pathIn } from '../../paths.ts';
import { Badge } from '../../ui/Badge.tsx';
import { grouped } from '../../i18n/index.ts';
import { shorten } from '../../ui/words.ts';

interface CampusCount {
  label: string;
  of: (stats: UniversityStats) => number;
  /** It counts the campus's admins with this status, and leads to them. */
  status?: string;
}

export const CAMPUS_COUNTS: CampusCount[] = [
  { label: 'Approved admins', of: (stats) => stats.collegeAdminsByStatus.approved, status: 'approved' },
  { label: 'Waiting admins', of: (stats) => stats.collegeAdminsByStatus.pending, status: 'pending' },
  { label: 'Students', of: (stats) => stats.totalStudents },
  { label: 'Waiting alumni', of: (stats) => stats.alumniByStatus.pending },
  { label: 'Waiting events', of: (stats) => stats.events.pending },
];

export function CampusRow({ campus: record }: { campus: RecordOf<'universities'> }): ReactElement {
  const { id, universityName: university, campus } = record;
  const { data, isError, refetch } = useUniversityStats(id);
  const stats = isError ? undefined : data?.stats;
  const isUnstaffed = stats?.collegeAdminsByStatus.approved === 0;

  function cell({ label, of, status }: CampusCount): ReactElement {
    const count = stats && of(stats);
    const words = count === undefined ? '…' : grouped(count);
    return (
      <td key={label} data-label={label} className={count ? undefined : 'quiet'}>
        {count && status ? (
          <Link
            to={filteredPath('superAdmin', 'college-admins', { university, campus, status })}
            aria-label={`${words} ${label.toLowerCase()}`}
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
        {isUnstaffed && <Badge tone="red">No approved admin</Badge>}
      </th>
      {isError ? (
        <td colSpan={CAMPUS_COUNTS.length} className="quiet">
          Could not load its counts.{' '}
          <Button size="small" onClick={() => void refetch()}>
            Retry
          </Button>
        </td>
      ) : (
        CAMPUS_COUNTS.map(cell)
      )}
    </tr>
  );
}
