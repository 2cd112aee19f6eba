import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import CampusIcon from '@mui/icons-material/ApartmentOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import PeopleIcon from '@mui/icons-material/PeopleOutlined';
import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { Select } from '../../ui/controls.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { shorten } from '../../ui/words.ts';
import { statsKey } from '../../views/reads/queryKeys.ts';
import { Slot } from '../../views/slots/Slot.tsx';
import { statusTiles, Tiles, type Tile } from '../../ui/Tiles.tsx';
import { Analytics } from './Analytics.tsx';

function useStats(university: string): UseQueryResult<DashboardStats> {
  const { role } = useAdmin();
  const api = useApi();
  return useQuery({
    queryKey: statsKey(role, university),
    queryFn: ({ signal }) => api.getStats(role, { university, signal }),
    select: ({ data }) => data,
  });
}

const userTiles = (stats: DashboardStats | undefined): Tile[] => [
  { label: 'Total Users', value: stats?.totalUsers, icon: GroupsIcon, tone: 'blue' },
  { label: 'Total Students', value: stats?.totalStudents, icon: PeopleIcon, tone: 'blue' },
  { label: 'Total Alumni', value: stats?.totalAlumni, icon: SchoolIcon, tone: 'green' },
  { label: 'College Admins', value: stats?.totalCollegeAdmins, icon: AdminIcon, tone: 'yellow' },
];

const platformTiles = (stats: DashboardStats | undefined): Tile[] => [
  ...userTiles(stats),
  { label: 'Universities', value: stats?.totalUniversities, icon: AccountBalanceIcon, tone: 'gray' },
  { label: 'Campuses', value: stats?.totalCampuses, icon: CampusIcon, tone: 'gray' },
];

export function Dashboard(): ReactElement {
  const admin = useAdmin();
  const isPlatform = admin.role === 'superAdmin';
  const [search, setSearch] = useSearchParams();
  const university = (isPlatform && search.get('university')) || '';
  const { data: stats, error, refetch } = useStats(university);
  // A filtered reply may list only its own university.
  const names = useStats('').data?.universities ?? [];

  const campus = [admin.university.universityName, admin.campus || admin.university.campus]
    .filter(Boolean)
    .join(' · ');
  const subtitle = isPlatform ? `Counts for ${university || 'the whole platform'}` : campus;
  const filter = isPlatform && (
    <Select
      aria-label="University"
      value={university}
      onChange={({ target }) => setSearch(target.value ? { university: target.value } : {})}
      sx={{ width: 260 }}
    >
      <option value="">All Universities</option>
      {[...new Set([...names, university])].filter(Boolean).map((name) => (
        <option key={name} value={name}>
          {shorten(name)}
        </option>
      ))}
    </Select>
  );

  return (
    <Page title="Dashboard" subtitle={shorten(subtitle, 160)}>
      <Slot name="dashboard" />
      {error && <LoadError what="the counts" error={error} onRetry={refetch} sx={{ mb: 3 }} />}
      {!error && isPlatform && <Tiles tiles={platformTiles(stats)} />}
      {!error && !isPlatform && (
        <>
          <Tiles title="Users" tiles={userTiles(stats)} />
          <Tiles title="Alumni Status" tiles={statusTiles(stats?.alumniStatus)} />
        </>
      )}
      {(!error || university) && <Analytics stats={error ? undefined : stats} filter={filter} />}
    </Page>
  );
}
