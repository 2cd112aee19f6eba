import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import CampusIcon from '@mui/icons-material/ApartmentOutlined';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { type Translate, useTranslate } from '../../i18n/index.ts';
import { filteredPath } from '../../paths.ts';
import { Select } from '../../ui/Select.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Tiles, type Tile } from '../../ui/Tiles.tsx';
import { shorten } from '../../ui/words.ts';
import { Analytics } from './Analytics.tsx';
import { Tasks } from './Tasks.tsx';
import { useStats } from './useStats.ts';
import { userTiles } from './userTiles.ts';

const CampusTable = deferred(async () => (await import('./campuses/CampusTable.tsx')).CampusTable, {
  placeholder: null,
  onlyWhenUsed: true,
});

function platformTiles(stats: DashboardStats | undefined, university: string, translate: Translate): Tile[] {
  const to = filteredPath('superAdmin', 'universities', { universityName: university });
  const look = { tone: 'gray', to } as const;
  return [
    ...userTiles(stats, { admins: filteredPath('superAdmin', 'college-admins', { university }) }),
    {
      ...look,
      label: translate('pages.dashboard.universities'),
      value: stats?.totalUniversities,
      icon: AccountBalanceIcon,
      note: translate('pages.dashboard.byName'),
    },
    {
      ...look,
      label: translate('pages.dashboard.campuses'),
      value: stats?.totalCampuses,
      icon: CampusIcon,
      note: translate('pages.dashboard.byRow'),
    },
  ];
}

export function PlatformDashboard(): ReactElement {
  const translate = useTranslate();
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
      aria-label={translate('pages.dashboard.university')}
      value={university}
      onChange={({ target }) => setSearch(target.value ? { university: target.value } : {})}
      sx={{ width: 260 }}
    >
      <option value="">{translate('pages.dashboard.allUniversities')}</option>
      {[...new Set([...names, university])].filter(Boolean).map((name) => (
        <option key={name} value={name}>
          {shorten(name)}
        </option>
      ))}
    </Select>
  );

  return (
    <Page
      title={translate('pages.dashboard.title')}
      subtitle={
        university
          ? translate('pages.dashboard.countsFor', { university: shorten(university, 149) })
          : translate('pages.dashboard.countsForAll')
      }
    >
      <Tasks />
      {error ? (
        <LoadError
          what={translate('pages.dashboard.counts')}
          error={error}
          onRetry={refetch}
          sx={{ mb: 2.5 }}
        />
      ) : (
        <Tiles tiles={platformTiles(stats, university, translate)} />
      )}
      <CampusTable>
        {(!error || university) && <Analytics stats={error ? undefined : stats} filter={filter} />}
      </CampusTable>
    </Page>
  );
}
