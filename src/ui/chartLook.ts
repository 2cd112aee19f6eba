/** Props that give recharts the theme's look. */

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
