import { Box, Typography, useTheme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Pie, PieChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { useTranslate } from '../../i18n/index.ts';
import { axisLook, chartColor, fitsPaper, tooltipLook } from '../../ui/chartLook.ts';

const CHART_HEIGHT = 250;
const ROLES = [
  {
    key: 'student',
    total: 'totalStudents',
    name: 'pages.dashboard.students',
    fill: chartColor('chart-first'),
  },
  { key: 'alumni', total: 'totalAlumni', name: 'pages.dashboard.alumni', fill: chartColor('chart-second') },
  {
    key: 'collegeAdmin',
    total: 'totalCollegeAdmins',
    name: 'pages.dashboard.admins',
    fill: chartColor('chart-third'),
  },
] as const;
const PERIODS = ['today', 'week', 'month'] as const;

const tooltip = <Tooltip {...tooltipLook} />;
const chart = { responsive: true, accessibilityLayer: false, style: { width: '100%', height: CHART_HEIGHT } };

/** Each series has a fixed id, because recharts would make up a new one on every visit, and never forget it. */
export function Charts({ stats }: { stats: DashboardStats }): ReactElement {
  const translate = useTranslate();
  const barRadius = Number(useTheme().shape.borderRadius) / 2;
  const signUps = PERIODS.map((period) => ({
    name: translate(`pages.charts.${period}`),
    ...Object.fromEntries(ROLES.map(({ key }) => [key, stats.signupsByRole[key][period]])),
  }));
  const shares = ROLES.map(({ name, fill, total }) => ({ name: translate(name), fill, value: stats[total] }));
  const everyone = shares.reduce((sum, { value }) => sum + value, 0);

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' },
        gap: { xs: 3, md: 5 },
      }}
    >
      <Figure
        title={translate('pages.charts.signUps')}
        columns={signUps.map(({ name }) => name)}
        valuesOf={({ key }) => PERIODS.map((period) => stats.signupsByRole[key][period])}
      >
        <BarChart {...chart} data={signUps}>
          <CartesianGrid vertical={false} stroke={chartColor('divider')} />
          <XAxis dataKey="name" {...axisLook} />
          <YAxis allowDecimals={false} width="auto" {...axisLook} />
          {tooltip}
          {ROLES.map(({ key, name, fill }) => (
            <Bar
              key={key}
              id={`signups-${key}`}
              dataKey={key}
              name={translate(name)}
              fill={fill}
              radius={[barRadius, barRadius, 0, 0]}
              maxBarSize={36}
              isAnimationActive={false}
            />
          ))}
        </BarChart>
      </Figure>
      <Figure
        title={translate('pages.charts.roles')}
        columns={[translate('pages.charts.count'), translate('pages.charts.share')]}
        valuesOf={({ total }) => [
          stats[total],
          `${everyone > 0 ? Math.round((100 * stats[total]) / everyone) : 0}%`,
        ]}
      >
        <PieChart {...chart}>
          <Pie
            id="roles"
            data={
              everyone > 0
                ? shares
                : [{ name: translate('pages.charts.noData'), value: 1, fill: chartColor('divider') }]
            }
            dataKey="value"
            innerRadius="58%"
            outerRadius="90%"
            stroke={chartColor('background-paper')}
            rootTabIndex={-1}
            isAnimationActive={false}
          />
          {everyone > 0 && tooltip}
        </PieChart>
      </Figure>
    </Box>
  );
}

interface FigureProps {
  title: string;
  columns: string[];
  valuesOf: (role: (typeof ROLES)[number]) => (string | number)[];
  children: ReactNode;
}

const legend = {
  width: '100%',
  mt: 1,
  borderCollapse: 'collapse',
  fontSize: 'body2.fontSize',
  fontVariantNumeric: 'tabular-nums',
  'th, td': { py: 0.625, textAlign: 'right', fontWeight: 'regular' },
  'th:first-of-type': { textAlign: 'left' },
  thead: { color: 'text.secondary' },
  'tbody tr': { borderTop: 1, borderColor: 'divider' },
  i: { display: 'inline-block', width: 10, height: 10, mr: 1, borderRadius: 0.375 },
};

/** The table under a chart is both its legend and its text equivalent. */
function Figure({ title, columns, valuesOf, children }: FigureProps): ReactElement {
  const translate = useTranslate();
  return (
    <Box sx={{ breakInside: 'avoid', printColorAdjust: 'exact' }}>
      <Typography variant="h3" sx={{ mb: 1.5 }}>
        {title}
      </Typography>
      <Box role="img" sx={fitsPaper} aria-label={translate('pages.charts.described', { title })}>
        {children}
      </Box>
      <Box component="table" aria-label={title} sx={legend}>
        <thead>
          <tr>
            {[translate('pages.charts.role'), ...columns].map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROLES.map((role) => (
            <tr key={role.key}>
              <th scope="row">
                <i style={{ background: role.fill }} />
                {translate(role.name)}
              </th>
              {valuesOf(role).map((value, index) => (
                <td key={index}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Box>
    </Box>
  );
}
