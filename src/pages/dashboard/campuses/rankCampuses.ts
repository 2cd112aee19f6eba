import type { RecordOf } from '../../../dataProvider/endpoints.ts';
import type { CampusHealth } from '../../../dataProvider/journal/figures.ts';
import { isAdminOf } from '../../../dataProvider/campusAdmins.ts';

type University = RecordOf<'universities'>;

/** From these ages on, a campus is marked. */
export const IDLE_DAYS = 7;
export const UNTOUCHED_DAYS = 2;

export interface Campus extends University {
  /** Undefined where the list of admins does not tell. */
  admins: Record<'approved' | 'pending', number> | undefined;
  /** Undefined without a journal. */
  health: Health | undefined;
}

export type Health = Omit<CampusHealth, 'universityId' | 'emailDomain'>;

const NEVER_SEEN: Health = { daysSinceAction: null, untouched: 0, oldestUntouchedDays: null, watch: 'off' };

/** A watch that is on is signed in as an approved admin, but is nobody. */
export const isUnstaffed = ({ admins, health }: Campus): boolean =>
  admins !== undefined && admins.approved <= (health?.watch === 'on' ? 1 : 0);

export const isIdle = ({ daysSinceAction }: Health): boolean => (daysSinceAction ?? Infinity) >= IDLE_DAYS;
export const hasUntouched = ({ oldestUntouchedDays }: Health): boolean =>
  (oldestUntouchedDays ?? 0) >= UNTOUCHED_DAYS;

/** Compared in turn, and the higher is the worse. */
function neglectOf(campus: Campus): number[] {
  const { health, admins } = campus;
  const signs = health ? [isIdle(health), hasUntouched(health), health.watch !== 'on'] : [];
  return [
    Number(isUnstaffed(campus)),
    signs.filter(Boolean).length,
    health?.oldestUntouchedDays ?? -1,
    Number(health?.watch === 'blind'),
    health?.daysSinceAction ?? Number.MAX_SAFE_INTEGER,
    admins?.pending ?? 0,
  ];
}

function worstFirst(one: Campus, other: Campus): number {
  const ours = neglectOf(one);
  const difference = neglectOf(other)
    .map((theirs, index) => theirs - (ours[index] ?? 0))
    .find(Boolean);
  return (
    difference ??
    (one.universityName.localeCompare(other.universityName) || one.campus.localeCompare(other.campus))
  );
}

export function rankCampuses(
  universities: University[],
  admins: RecordOf<'college-admins'>[] | undefined,
  healths: CampusHealth[] | undefined,
): Campus[] {
  const campuses = universities.map((university): Campus => {
    const own = admins?.filter((admin) => isAdminOf(university, admin));
    const count = (wanted: string): number => own?.filter(({ status }) => status === wanted).length ?? 0;
    const health =
      healths?.find(({ universityId }) => universityId === university.id) ??
      healths?.find(({ emailDomain }) => emailDomain === university.emailDomain.toLowerCase());
    return {
      ...university,
      admins: own && { approved: count('approved'), pending: count('pending') },
      health: healths && (health ?? NEVER_SEEN),
    };
  });
  return campuses.sort(worstFirst);
}
