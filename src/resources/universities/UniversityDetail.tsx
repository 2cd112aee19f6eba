import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import ArrowBackIcon from '@mui/icons-material/ArrowBack';
import EventIcon from '@mui/icons-material/EventOutlined';
import PeopleIcon from '@mui/icons-material/PeopleOutlined';
import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { hasStatus } from '../../dataProvider/errors.ts';
import { useUniversityStats } from '../../hooks/useUniversityStats.ts';
import { useTranslate } from '../../i18n/index.ts';
import { pathIn } from '../../paths.ts';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { shorten } from '../../ui/words.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { STATUS_LOOKS, statusTiles, Tiles } from '../../ui/Tiles.tsx';
import { toSearch } from '../../views/list/params.ts';
import { Slot } from '../../views/slots/Slot.tsx';
import type { Declaration } from '../declaration.ts';
import { UniversityAdmins } from './UniversityAdmins.tsx';

export function UniversityDetail({ declaration }: { declaration: Declaration }): ReactElement {
  const translate = useTranslate();
  const { id = '' } = useParams();
  // The list's query, which a row's link brings along.
  const { search } = useLocation();
  const { data: university, error, refetch } = useUniversityStats(id);
  if (hasStatus(error, 404)) return <NotFound />;

  const stats = university?.stats;
  const subtitle = university && (
    <>
      <span>{shorten(university.emailDomain)}</span>
      {university.campus && ` · ${shorten(university.campus)}`}
    </>
  );
  const admins = (status = ''): string =>
    pathIn('superAdmin', 'college-admins') +
    toSearch({
      filter: { university: university?.universityName ?? '', campus: university?.campus ?? '', status },
    });
  const back = (
    <Button component={Link} to={pathIn('superAdmin', 'universities') + search} startIcon={<ArrowBackIcon />}>
      {translate('resources.universities.detail.back')}
    </Button>
  );
  return (
    <Page
      title={shorten(university?.universityName ?? '', 200) || translate('resources.column.university')}
      subtitle={subtitle ?? '\u00a0'}
      actions={back}
    >
      {error ? (
        <LoadError what={translate('resources.universities.detail.unread')} error={error} onRetry={refetch} />
      ) : (
        <>
          <Tiles
            title={translate('resources.universities.detail.members')}
            tiles={[
              {
                label: translate('resources.universities.detail.students'),
                value: stats?.totalStudents,
                icon: PeopleIcon,
                tone: 'blue',
              },
              {
                label: translate('resources.universities.detail.alumni'),
                value: stats?.totalAlumni,
                icon: SchoolIcon,
                tone: 'blue',
              },
              {
                label: translate('resources.universities.detail.pendingAlumni'),
                value: stats?.alumniByStatus.pending,
                ...STATUS_LOOKS.pending,
              },
              {
                label: translate('resources.universities.detail.approvedAlumni'),
                value: stats?.alumniByStatus.approved,
                ...STATUS_LOOKS.approved,
              },
            ]}
          />
          <Tiles
            title={translate('resources.collegeAdmins.label')}
            tiles={[
              {
                label: translate('resources.universities.detail.total'),
                value: stats?.totalCollegeAdmins,
                icon: AdminIcon,
                tone: 'blue',
                to: admins(),
              },
              ...statusTiles(stats?.collegeAdminsByStatus, admins),
            ]}
          />
          <Tiles
            title={translate('resources.events.label')}
            tiles={[
              {
                label: translate('resources.universities.detail.total'),
                value: stats?.totalEvents,
                icon: EventIcon,
                tone: 'blue',
              },
              ...statusTiles(stats?.events),
            ]}
          />
          {university && <UniversityAdmins university={{ ...university, id }} />}
          {university && (
            <Card
              key={id}
              sx={{ display: 'grid', gap: 3, maxWidth: 720, p: 2, '&:empty': { display: 'none' } }}
            >
              <Slot name="recordSections" with={{ declaration, record: university }} />
            </Card>
          )}
        </>
      )}
    </Page>
  );
}
