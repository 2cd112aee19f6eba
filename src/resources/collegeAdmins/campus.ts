import type { RecordOf } from '../../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { translate } from '../../i18n/index.ts';

type CollegeAdmin = RecordOf<'college-admins'>;

export const universityOf = (admin: CollegeAdmin): string => admin.university.universityName;
export const campusOf = (admin: CollegeAdmin): string => admin.campus || admin.university.campus;

/** The university's record comes first, because an admin can edit the campus in their profile. */
const campusKey = ({ university, campus }: CollegeAdmin): string =>
  university.id ||
  university.emailDomain ||
  (university.universityName && `${university.universityName}/${university.campus || campus}`);

function campusName({ university, campus }: CollegeAdmin): string {
  const place = university.campus || campus;
  return `${university.universityName || translate('resources.collegeAdmins.theirCampus')}${place && ` (${place})`}`;
}

export async function warnOfLastAdmin(
  api: CampusDataProvider,
  rejected: CollegeAdmin[],
): Promise<string | undefined> {
  const leaving = rejected.filter((admin) => admin.status === 'approved' && campusKey(admin) !== '');
  if (leaving.length === 0) return undefined;

  const { data: approved } = await api.getAll('college-admins', { filter: { status: 'approved' } });
  const ids = new Set(rejected.map(({ id }) => id));
  const staffed = new Set(
    approved.filter(({ id, status }) => status === 'approved' && !ids.has(id)).map(campusKey),
  );
  const orphaned = new Set(leaving.filter((admin) => !staffed.has(campusKey(admin))).map(campusName));
  if (orphaned.size === 0) return undefined;
  return translate('resources.collegeAdmins.lastAdmin', { campuses: [...orphaned].join(', ') });
}
