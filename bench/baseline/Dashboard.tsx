import { Card, CardContent, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Title } from 'react-admin';
import { Bar, BarChart, CartesianGrid, Pie, PieChart, Tooltip, XAxis, YAxis } from 'recharts';
import { call } from './providers.ts';

const ROLES = [
  { key: 'student', total: 'totalStudents', name: 'Students', fill: '#636ae8' },
  { key: 'alumni', total: 'totalAlumni', name: 'Alumni', fill: '#12a088' },
  { key: 'collegeAdmin', total: 'totalCollegeAdmins', name: 'College Admins', fill: '#c9780a' },
] as const;
const PERIODS = ['today', 'week', 'month'] as const;

type Role = (typeof ROLES)[number];
interface Stats extends Record<'totalUsers' | Role['total'], number> {
  alumniStatus: Record<'pending' | 'approved' | 'rejected', number>;
  signupsByRole: Record<Role['key'], Record<(typeof PERIODS)[number], number>>;
}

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
      {stats && <Charts stats={stats} />}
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

function Charts({ stats }: { stats: Stats }): ReactElement {
  const signUps = PERIODS.map((period) => ({
    period,
    ...Object.fromEntries(ROLES.map(({ key }) => [key, stats.signupsByRole[key][period]])),
  }));
  const shares = ROLES.map(({ name, fill, total }) => ({ name, fill, value: stats[total] }));
  return (
    <Card sx={{ display: 'flex', p: 2 }}>
      <BarChart responsive data={signUps} style={{ width: '60%', height: 250 }}>
        <CartesianGrid vertical={false} />
        <XAxis dataKey="period" />
        <YAxis allowDecimals={false} />
        <Tooltip />
        {ROLES.map(({ key, name, fill }) => (
          <Bar key={key} dataKey={key} name={name} fill={fill} isAnimationActive={false} />
        ))}
      </BarChart>
      <PieChart responsive style={{ width: '40%', height: 250 }}>
        <Pie data={shares} dataKey="value" innerRadius="58%" isAnimationActive={false} />
        <Tooltip />
      </PieChart>
    </Card>
  );
}
