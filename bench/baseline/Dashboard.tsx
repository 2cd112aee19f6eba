import { Card, CardContent, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactElement } from 'react';
import { Title } from 'react-admin';
import type { Stats } from './Charts.tsx';
import { call } from './providers.ts';

// Later, as in the console.
const Charts = lazy(() => import('./Charts.tsx'));

export function Dashboard(): ReactElement {
  const { data: stats } = useQuery({
    queryKey: ['stats'],
    queryFn: () => call<Stats>('/collegeadmin/dashboard-stats'),
  });
  return (
    <Stack spacing={2} sx={{ mt: 2 }}>
      <Title title="Dashboard" />
      <Stack direction="row" spacing={2}>
        <Tile label="Total Users" value={stats?.totalUsers} />
        <Tile label="Total Students" value={stats?.totalStudents} />
        <Tile label="Total Alumni" value={stats?.totalAlumni} />
        <Tile label="College Admins" value={stats?.totalCollegeAdmins} />
      </Stack>
      <Stack direction="row" spacing={2}>
        <Tile label="Pending" value={stats?.alumniStatus.pending} />
        <Tile label="Approved" value={stats?.alumniStatus.approved} />
        <Tile label="Rejected" value={stats?.alumniStatus.rejected} />
      </Stack>
      <Suspense>{stats && <Charts stats={stats} />}</Suspense>
    </Stack>
  );
}

function Tile({ label, value }: { label: string; value: number | undefined }): ReactElement {
  return (
    <Card sx={{ flex: 1 }}>
      <CardContent>
        <Typography color="textSecondary">{label}</Typography> <Typography variant="h5">{value}</Typography>
      </CardContent>
    </Card>
  );
}
