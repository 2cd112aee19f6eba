import { useId, type ReactElement, type ReactNode } from 'react';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { SectionTitle } from '../../ui/SectionTitle.ts';
import './Analytics.css';

const Charts = deferred(async () => (await import('./Charts.tsx')).Charts, {
  placeholder: null,
  onlyWhenUsed: true,
});

export function Analytics({
  stats,
  filter,
}: {
  stats: DashboardStats | undefined;
  filter?: ReactNode;
}): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  return (
    <Card as="section" className="Analytics" aria-labelledby={titleId}>
      <div className="head">
        <SectionTitle id={titleId}>{translate('pages.charts.title')}</SectionTitle>
        {filter}
      </div>
      <div className="charts">{stats && <Charts stats={stats} />}</div>
    </Card>
  );
}
