import { Card } from '@mui/material';
import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Pie, PieChart, Tooltip, XAxis, YAxis } from 'recharts';

const ROLES = [
  { key: 'student', total: 'totalStudents', name: 'Students', fill: '#636ae8' },
  { key: 'alumni', total: 'totalAlumni', name: 'Alumni', fill: '#12a088' },
  { key: 'collegeAdmin', total: 'totalCollegeAdmins', name: 'College Admins', fill: '#c9780a' },
] as const;
const PERIODS = ['today', 'week', 'month'] as const;

type Role = (typeof ROLES)[number];
export interface Stats extends Record<'totalUsers' | Role['total'], number> {
  alumniStatus: Record<'pending' | 'approved' | 'rejected', number>;
  signupsByRole: Record<Role['key'], Record<(typeof PERIODS)[number], number>>;
}

export default function Charts({ stats }: { stats: Stats }): ReactElement {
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
