/** What gives recharts the theme's look. */

export const chartColor = (name: string): string => `var(--mui-palette-${name})`;

const SERIES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

export const seriesColor = (index: number): string => chartColor(`chart-${SERIES[index % SERIES.length]}`);

export const axisLook = {
  tickLine: false,
  axisLine: false,
  tick: { fill: chartColor('text-secondary'), fontSize: 'var(--mui-fontSize-caption)' },
};

export const tooltipLook = {
  isAnimationActive: false,
  cursor: { fill: chartColor('action-hover') },
  itemStyle: { color: chartColor('text-primary'), padding: 0 },
  contentStyle: {
    background: chartColor('background-paper'),
    borderColor: chartColor('divider'),
    borderRadius: 'var(--mui-shape-borderRadius)',
  },
};

/** For the box around a chart. A printer does not wait for the chart to measure the page, so it is scaled to fit. */
export const fitsPaper = {
  '@media print': {
    '& div': { width: '100% !important', height: 'auto !important', overflow: 'visible !important' },
    '& svg': { position: 'static !important', maxHeight: 210 },
  },
};
