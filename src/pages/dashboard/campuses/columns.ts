import type { UniversityStats } from '../../../dataProvider/stats.ts';
import { translate, type MessageKey } from '../../../i18n/index.ts';
import { hasUntouched, isIdle, isUnstaffed, type Campus, type Health } from './rankCampuses.ts';

/** With the platform's counts for it, once those have been read. */
export type Counted = Campus & { stats?: UniversityStats | undefined };

/** The platform's own count of a campus's admins is surer than one made from the list. */
export const withStats = (campus: Campus, stats: UniversityStats | undefined): Counted => ({
  ...campus,
  admins: stats?.collegeAdminsByStatus ?? campus.admins,
  stats,
});

export interface Column {
  label: MessageKey;
  /** Undefined where it is not known. */
  value: (campus: Counted) => number | string | undefined;
  /** On a phone it has a line to itself. */
  isWide?: true;
  isBad?: (campus: Campus) => boolean;
  /** It counts the campus's admins with this status, and leads to them. */
  link?: { status: string; label: MessageKey };
}

const ADMIN_COLUMNS: Column[] = [
  {
    label: 'pages.campuses.approvedAdmins',
    value: ({ admins }) => admins?.approved,
    isBad: isUnstaffed,
    link: { status: 'approved', label: 'pages.campuses.approvedLink' },
  },
  {
    label: 'pages.campuses.waitingAdmins',
    value: ({ admins }) => admins?.pending,
    link: { status: 'pending', label: 'pages.campuses.waitingLink' },
  },
];

const ofHealth = (
  label: MessageKey,
  value: (health: Health) => number | string,
  isBad: (health: Health) => boolean,
): Column => ({
  label,
  isWide: true,
  value: ({ health }) => health && value(health),
  isBad: ({ health }) => health !== undefined && isBad(health),
});

/** A report that nobody has touched is known only to a watch that is on. */
const noAge = ({ untouched, watch }: Health): string =>
  translate(untouched === 0 && watch === 'on' ? 'pages.campuses.none' : 'pages.campuses.unseen');

const JOURNAL_COLUMNS = [
  ofHealth(
    'pages.campuses.idle',
    (health) => health.daysSinceAction ?? translate('pages.campuses.never'),
    isIdle,
  ),
  ofHealth('pages.campuses.untouched', (health) => health.oldestUntouchedDays ?? noAge(health), hasUntouched),
  ofHealth(
    'pages.campuses.watch',
    ({ watch }) => translate(`pages.campuses.watchIs.${watch}`),
    ({ watch }) => watch !== 'on',
  ),
];

/** These take a call for each campus. */
export const STATS_COLUMNS: Column[] = [
  { label: 'pages.dashboard.students', value: ({ stats }) => stats?.totalStudents },
  { label: 'pages.campuses.waitingAlumni', value: ({ stats }) => stats?.alumniByStatus.pending },
  { label: 'pages.campuses.waitingEvents', value: ({ stats }) => stats?.events.pending },
];

/** What the campuses are ranked by. */
export const careColumns = (hasJournal: boolean): Column[] =>
  hasJournal ? [...ADMIN_COLUMNS, ...JOURNAL_COLUMNS] : ADMIN_COLUMNS;
