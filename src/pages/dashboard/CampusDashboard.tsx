import type { ReactElement } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { pathIn } from '../../paths.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { statusTiles, Tiles } from '../../ui/Tiles.tsx';
import { shorten } from '../../ui/words.ts';
import { Analytics } from './Analytics.tsx';
import { Tasks } from './Tasks.tsx';
import { useStats } from './useStats.ts';
import { userTiles } from './userTiles.ts';
import './CampusDashboard.css';

const lists = { students: pathIn('collegeAdmin', 'students'), alumni: pathIn('collegeAdmin', 'alumni') };

export function CampusDashboard(): ReactElement {
  const translate = useTranslate();
  const { university, campus } = useAdmin();
  const { data: stats, error, refetch } = useStats();
  const place = [university.universityName, campus || university.campus].filter(Boolean).join(' · ');
  return (
    <Page title={translate('pages.dashboard.title')} subtitle={shorten(place, 160)}>
      <Tasks />
      {error ? (
        <LoadError what={translate('pages.dashboard.counts')} error={error} onRetry={refetch} />
      ) : (
        <>
          <div className="CampusTiles">
            <Tiles title={translate('pages.dashboard.users')} tiles={userTiles(stats, lists)} />
            <Tiles
              title={translate('pages.dashboard.alumniStatus')}
              tiles={statusTiles(stats?.alumniStatus, (status) => `${lists.alumni}?status=${status}`)}
            />
          </div>
          <Analytics stats={stats} />
        </>
      )}
    </Page>
  );
}
