import { Box, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { Card } from '../../ui/Card.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { wrappingRow } from '../../ui/styles.ts';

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
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} sx={{ p: { xs: 2, sm: 2.5 } }}>
      <Box sx={{ ...wrappingRow, justifyContent: 'space-between', mb: 2 }}>
        <Typography id={titleId} variant="h2">
          Analytics
        </Typography>
        {filter}
      </Box>
      <Box sx={{ minHeight: 400 }}>{stats && <Charts stats={stats} />}</Box>
    </Card>
  );
}
