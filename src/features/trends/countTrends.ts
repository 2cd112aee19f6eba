import type { JournalTrends } from '../../dataProvider/journal/figures.ts';
import { messageOf } from '../../i18n/errors.ts';
import { translate, type MessageKey } from '../../i18n/index.ts';
import { formatDay } from '../../ui/dates.ts';
import type { Kind, ReadList } from './readLists.ts';
import { reasonSorter } from './removalReasons.ts';
import { dayOf, daysBetween, mondayOf, weeksOf, type Range } from './weeks.ts';

const HOUR_MS = 60 * 60 * 1000;

/** Null is a figure that is not known, which is never shown as 0. */
export interface Series {
  label: string;
  byWeek: (number | null)[];
  /** For the whole range. */
  overall: number | null;
}

export interface Trend {
  title: string;
  /** Counts add up, and times do not. */
  measure: 'count' | 'time';
  series: Series[];
  /** What it could not count. */
  gaps: string[];
}

interface Happening {
  date: string;
  value: number;
}

type Summarise = (values: number[]) => number | null;

const sum: Summarise = (values) => values.reduce((total, value) => total + value, 0);
const longest: Summarise = (values) => (values.length ? values.reduce((a, b) => Math.max(a, b)) : null);
const median: Summarise = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
};

const isIn = ({ from, to }: Range, date: string): boolean =>
  date !== '' && dayOf(date) >= from && dayOf(date) <= to;

function seriesOf(range: Range, label: string, happenings: Happening[] | null, summarise = sum): Series {
  const weeks = weeksOf(range).map((): number[] => []);
  const firstMonday = mondayOf(range.from);
  for (const { date, value } of happenings ?? []) {
    if (isIn(range, date)) weeks[Math.floor(daysBetween(firstMonday, dayOf(date)) / 7)]?.push(value);
  }
  const figure = (values: number[]): number | null => {
    const exact = happenings && summarise(values);
    return exact && Math.round(exact * 10) / 10;
  };
  return { label, byWeek: weeks.map(figure), overall: figure(weeks.flat()) };
}

const gap = (key: MessageKey, count: number, list = ''): string[] =>
  count > 0 ? [translate(key, { count, list })] : [];

function gapsOf({ list: { label, can }, rows, error }: ReadList): string[] {
  const list = translate.declared(label);
  if (!rows) return [translate('trends.gaps.unread', { list, why: messageOf(error) })];
  const undated = rows.filter(({ date }) => !date).length;
  if (undated > 0 && undated === rows.length) return [translate('trends.gaps.noDates', { list })];
  // A platform may drop a row from its list once it is decided.
  const isAllWaiting = can.approve && rows.length > 0 && rows.every(({ isWaiting }) => isWaiting);
  return [
    ...gap('trends.gaps.undated', undated, list),
    ...(isAllWaiting ? [translate('trends.gaps.onlyWaiting', { list })] : []),
  ];
}

function arrivals(range: Range, kind: Kind, allLists: ReadList[]): Trend {
  const lists = allLists.filter((read) => read.kind === kind);
  const series = lists.map(({ list, rows }) => {
    const isCountable = rows && (rows.length === 0 || rows.some(({ date }) => date));
    const happenings = isCountable ? rows.map(({ date }) => ({ date, value: 1 })) : null;
    return seriesOf(range, translate.declared(list.label), happenings);
  });
  return {
    title: translate(`trends.${kind}`),
    measure: 'count',
    series,
    gaps: [...lists.flatMap(gapsOf), translate('trends.gaps.deleted')],
  };
}

/** The journal knows nothing of the weeks before its first entry. */
function sinceJournal(range: Range, { since }: JournalTrends, trend: Trend): Trend {
  const firstDay = since && dayOf(since);
  if (!firstDay || firstDay <= range.from) return trend;
  const weeks = weeksOf(range);
  const series = trend.series.map(({ label, byWeek, overall }) => ({
    label,
    byWeek: weeks.map(({ to }, week) => (to < firstDay ? null : (byWeek[week] ?? null))),
    overall: range.to < firstDay ? null : overall,
  }));
  const begins = translate('trends.gaps.journalBegins', { day: formatDay(firstDay) });
  return { ...trend, series, gaps: [begins, ...trend.gaps] };
}

function decided(range: Range, journal: JournalTrends): Trend[] {
  const counting = (label: string, tallies: JournalTrends['decisions']): Series =>
    seriesOf(
      range,
      label,
      tallies.map(({ at, count }) => ({ date: at, value: count })),
    );
  const done = (wanted: string): JournalTrends['decisions'] =>
    journal.decisions.filter(({ action }) => action === wanted);
  const actions = (['approve', 'reject', 'delete'] as const).map((action) =>
    counting(translate(`trends.action.${action}`), done(action)),
  );
  const readyOf = reasonSorter(journal.campusReasons);
  const removals = done('delete').map((tally) => ({ ...tally, reason: readyOf(tally.reason) }));
  const reasons = [...new Set(removals.map(({ reason }) => reason))]
    .map((kind) =>
      counting(
        kind,
        removals.filter(({ reason }) => reason === kind),
      ),
    )
    .sort((one, other) => (other.overall ?? 0) - (one.overall ?? 0));
  if (reasons.length === 0) reasons.push(counting(translate('trends.action.delete'), []));
  const gaps = [...gap('trends.gaps.unknown', journal.unknown), translate('trends.gaps.elsewhere')];
  return [
    { title: translate('trends.decisions'), measure: 'count' as const, series: actions, gaps },
    { title: translate('trends.removals'), measure: 'count' as const, series: reasons, gaps },
  ].map((trend) => sinceJournal(range, journal, trend));
}

const timed = (range: Range, title: MessageKey, waits: Happening[], gaps: string[]): Trend => ({
  title: translate(title),
  measure: 'time',
  series: [
    seriesOf(range, translate('trends.median'), waits, median),
    seriesOf(range, translate('trends.longest'), waits, longest),
  ],
  gaps,
});

const rowsOf = (lists: ReadList[], kind: Kind): NonNullable<ReadList['rows']> =>
  lists.flatMap((read) => (read.kind === kind ? (read.rows ?? []) : []));

const stillWaiting = (range: Range, lists: ReadList[], kind: Kind): number =>
  rowsOf(lists, kind).filter(({ date, isWaiting }) => isWaiting && isIn(range, date)).length;

function timeToApprove(range: Range, lists: ReadList[], { approvals }: JournalTrends): Trend {
  const signedUp = new Map(rowsOf(lists, 'signUps').map(({ id, date }) => [id.toLowerCase(), date]));
  const waits = approvals.flatMap(({ at, recordId }) => {
    const date = signedUp.get(recordId.toLowerCase());
    return date ? { date: at, value: Math.max(0, Date.parse(at) - Date.parse(date)) / HOUR_MS } : [];
  });
  return timed(range, 'trends.toApprove', waits, [
    ...gap('trends.gaps.signUpsWaiting', stillWaiting(range, lists, 'signUps')),
    ...gap('trends.gaps.noSignUpDate', approvals.length - waits.length),
  ]);
}

/** In whole days, since an hour beside the time of the response would say when the report was written. */
function timeToRespond(range: Range, lists: ReadList[], journal: JournalTrends): Trend {
  const { responses, untimedResponses } = journal;
  const waits = responses.flatMap(({ at, day }) =>
    day ? { date: at, value: Math.max(0, daysBetween(day, dayOf(at))) } : [],
  );
  return timed(range, 'trends.toRespond', waits, [
    ...gap('trends.gaps.reportsWaiting', stillWaiting(range, lists, 'reports')),
    ...gap('trends.gaps.noCaseDate', responses.length - waits.length + untimedResponses),
  ]);
}

export function countTrends(range: Range, lists: ReadList[], journal: JournalTrends | undefined): Trend[] {
  const fromLists = (['signUps', 'posts', 'reports'] as const).map((kind) => arrivals(range, kind, lists));
  if (!journal) return fromLists;
  return [
    ...fromLists,
    ...decided(range, journal),
    timeToApprove(range, lists, journal),
    timeToRespond(range, lists, journal),
  ];
}
