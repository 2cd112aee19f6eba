import { Box, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { useTranslate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { axisLook, chartColor, fitsPaper, seriesColor, tooltipLook } from '../../ui/chartLook.ts';
import { dateFormat, formatDay } from '../../ui/dates.ts';
import { wrappingRow } from '../../ui/styles.ts';
import { UNKNOWN } from '../../ui/words.ts';
import type { Trend } from './countTrends.ts';
import type { Range } from './weeks.ts';

const CHART_HEIGHT = 190;

const formatTick = dateFormat(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });
const shown = (figure: number | null | undefined): string => figure?.toLocaleString() ?? UNKNOWN;

const plainList = { m: 0, p: 0, listStyle: 'none' };
const swatch = { display: 'inline-block', width: 10, height: 10, mr: 0.75, borderRadius: 0.375 };

interface TrendCardProps {
  trend: Trend;
  weeks: Range[];
  showsFigures: boolean;
}

export function TrendCard({ trend, weeks, showsFigures }: TrendCardProps): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  const { title, measure, series, gaps } = trend;
  const data = weeks.map(({ from }, week) => ({ from, ...series.map(({ byWeek }) => byWeek[week]) }));
  const isKnown = series.some(({ overall }) => overall !== null);
  return (
    <Card
      as="section"
      aria-labelledby={titleId}
      sx={{ p: 2, fontSize: 'body2.fontSize', printColorAdjust: 'exact', breakInside: 'avoid' }}
    >
      <Typography id={titleId} variant="h2" sx={{ mb: 1 }}>
        {title}
      </Typography>
      <Box
        component="ul"
        aria-label={translate('trends.overall')}
        sx={{ ...plainList, ...wrappingRow, gap: '2px 16px', mb: 1.5 }}
      >
        {series.map(({ label, overall }, index) => (
          <li key={label}>
            <Box component="i" sx={swatch} style={{ background: seriesColor(index) }} />
            {label} <strong>{shown(overall)}</strong>
          </li>
        ))}
      </Box>
      {isKnown ? (
        <Box role="img" aria-label={translate('trends.chart', { title })} sx={fitsPaper}>
          <BarChart
            responsive
            accessibilityLayer={false}
            data={data}
            style={{ height: CHART_HEIGHT }}
            barGap={0}
          >
            <CartesianGrid vertical={false} stroke={chartColor('divider')} />
            <XAxis dataKey="from" tickFormatter={formatTick} minTickGap={16} {...axisLook} />
            <YAxis allowDecimals={false} width="auto" {...axisLook} />
            <Tooltip
              {...tooltipLook}
              labelFormatter={(day) =>
                typeof day === 'string' && translate('trends.weekFrom', { day: formatDay(day) })
              }
            />
            {series.map(({ label }, index) => (
              <Bar
                key={label}
                // Without a fixed id, recharts makes up a new one on every visit, and never forgets it.
                id={`${title}-${index}`.replace(/[^\p{L}\d-]/gu, '')}
                dataKey={String(index)}
                name={label}
                stackId={measure === 'count' ? 'all' : undefined}
                fill={seriesColor(index)}
                maxBarSize={36}
                isAnimationActive={false}
              />
            ))}
          </BarChart>
        </Box>
      ) : (
        <Typography color="textSecondary" sx={{ py: 3, textAlign: 'center' }}>
          {translate('trends.nothing')}
        </Typography>
      )}
      <Box
        component="ul"
        aria-label={translate('trends.notCounted')}
        sx={{ ...plainList, mt: 1, color: 'text.secondary', fontSize: 'caption.fontSize' }}
      >
        {gaps.map((gap) => (
          <li key={gap}>{gap}</li>
        ))}
      </Box>
      {showsFigures && <Figures trend={trend} weeks={weeks} />}
    </Card>
  );
}

const figures = {
  width: '100%',
  borderCollapse: 'collapse',
  fontVariantNumeric: 'tabular-nums',
  'th, td': { p: 0.5, textAlign: 'right', fontWeight: 'regular', overflowWrap: 'normal' },
  'th:first-of-type': { pl: 0, textAlign: 'left', whiteSpace: 'nowrap' },
  thead: { color: 'text.secondary' },
  'tbody tr': { borderTop: 1, borderColor: 'divider' },
};

function Figures({ trend: { title, series }, weeks }: Omit<TrendCardProps, 'showsFigures'>): ReactElement {
  const translate = useTranslate();
  return (
    <Box role="group" aria-label={title} tabIndex={0} sx={{ mt: 1.5, overflowX: 'auto' }}>
      <Box component="table" sx={figures}>
        <thead>
          <tr>
            {[translate('trends.week'), ...series.map(({ label }) => label)].map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map(({ from }, week) => (
            <tr key={from}>
              <th scope="row">{formatDay(from)}</th>
              {series.map(({ label, byWeek }) => (
                <td key={label}>{shown(byWeek[week])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Box>
    </Box>
  );
}
