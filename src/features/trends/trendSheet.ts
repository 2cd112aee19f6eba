import { translate } from '../../i18n/index.ts';
import type { ExportProps } from '../../views/slots/feature.ts';
import type { Series, Trend } from './countTrends.ts';
import { timeZone, weeksOf, type Range } from './weeks.ts';

interface Line {
  what: string;
  days?: Range;
  figureOf?: (series: Series) => number | null;
  note?: string;
}

type Column = ExportProps<Line>['fields'][number];

const dayColumn = (end: keyof Range): Column => ({
  label: translate(`trends.${end}`),
  text: ({ days }) => days?.[end] ?? '',
  sheetCell: ({ days }) => (days ? { day: days[end], text: days[end] } : null),
});

/** A line for each week, one for the whole range, and then the notes. It is never imported, so it is in the admin's language. */
export function trendSheet(
  range: Range,
  trends: Trend[],
  notes: string[],
): ExportProps<Line> & { rows: Line[] } {
  const figures = trends.flatMap(({ title, series }) =>
    series.map((one): Column => ({
      label: translate('trends.within', { title, what: one.label }),
      text: ({ figureOf }) => String(figureOf?.(one) ?? ''),
      sheetCell: ({ figureOf }) => figureOf?.(one) ?? null,
    })),
  );
  const gaps = trends.flatMap(({ title, gaps }) =>
    gaps.map((what) => translate('trends.within', { title, what })),
  );
  return {
    title: translate('trends.file', { ...range }),
    fields: [
      { label: translate('trends.line'), text: ({ what }) => what },
      dayColumn('from'),
      dayColumn('to'),
      ...figures,
      { label: translate('trends.note'), text: ({ note }) => note ?? '' },
    ],
    rows: [
      ...weeksOf(range).map((days, week): Line => ({
        what: translate('trends.week'),
        days,
        figureOf: ({ byWeek }) => byWeek[week] ?? null,
      })),
      { what: translate('trends.overall'), days: range, figureOf: ({ overall }) => overall },
      ...[translate('trends.zone', { zone: timeZone() }), ...notes, ...gaps].map((note) => ({
        what: translate('trends.note'),
        note,
      })),
    ],
  };
}
