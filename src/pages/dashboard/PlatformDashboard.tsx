import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import CampusIcon from '@mui/icons-material/ApartmentOutlined';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { filteredPath } from '../../paths.ts';
import { Select } from '../../ui/controls.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Tiles, type Tile } from '../../ui/Tiles.tsx';
import { shorten } from '../../ui/words.ts';
import { Analytics } from './Analytics.tsx';
import { Tasks } from './Tasks.tsx';
import { useStats } from './useStats.ts';
import { userTiles } from './userTiles.ts';

const CampusTable = deferred(async () => (await import('./CampusTable.tsx')).CampusTable, {
  placeholder: null,
  onlyWhenUsed: true,
});

function platformTiles(stats: DashboardStats | undefined, university: string): Tile[] {
  const to = filteredPath('superAdmin', 'universities', { universityName: university });
  const look = { tone: 'gray', to } as const;
  return [
    ...userTiles(stats, { admins: filteredPath('superAdmin', 'college-admins', { university }) }),
    {
      ...look,
      label: 'Universities',
      value: stats?.totalUniversities,
      icon: AccountBalanceIcon,
      note: 'counted by name',
    },
    {
      ...look,
      label: 'Campuses',
      value: stats?.totalCampuses,
      icon: CampusIcon,
      note: 'a row each in the list',
    },
  ];
}

export function PlatformDashboard(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const university = search.get('university') ?? '';
  const { data: stats, error, refetch } = useStats(university);
  // A filtered reply may list only its own university.
  const { data: whole, isFetching } = useStats();
  const names = whole?.universities ?? [];

  // A university that has been renamed or deleted would count nothing.
  const isGone = university !== '' && !isFetching && names.length > 0 && !names.includes(university);
  useEffect(() => {
    if (isGone) setSearch({}, { replace: true });
  }, [isGone, setSearch]);

  const filter = (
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
    <Page title="Dashboard" subtitle={shorten(`Counts for ${university || 'the whole platform'}`, 160)}>
      <Tasks />
      {error ? (
        <LoadError what="the counts" error={error} onRetry={refetch} sx={{ mb: 2.5 }} />
      ) : (
        <Tiles tiles={platformTiles(stats, university)} />
      )}
      {(!error || university) && <Analytics stats={error ? undefined : stats} filter={filter} />}
      <CampusTable key={university} university={university} />
    </Page>
  );
}
