import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Row } from '../../dataProvider/records.ts';
import { messageKey, translate } from '../../i18n/index.ts';
import { counted } from '../../ui/words.ts';

export async function countAccounts(
  api: CampusDataProvider,
  { id }: Row,
  signal: AbortSignal,
): Promise<string> {
  const { stats } = (await api.getUniversityStats({ id, signal })).data;
  const students = counted(stats.totalStudents, {
    one: messageKey('resources.students.one'),
    many: messageKey('resources.students.many'),
  });
  const alumni = counted(stats.totalAlumni, {
    one: messageKey('resources.alumni.one'),
    many: messageKey('resources.alumni.many'),
  });
  const admins = translate('resources.universities.admins', { count: stats.totalCollegeAdmins });
  return translate('resources.universities.has', { students, alumni, admins });
}

/** The platform has a record for each campus, and knows that they are one university only by their name. */
export function warnOfSplit(name: string, others: Row[], edited?: Row): string | undefined {
  if (!edited || name === edited.universityName) return undefined;
  const left = others.filter(({ universityName }) => universityName === edited.universityName);
  if (left.length === 0) return undefined;
  const campuses = left.map(({ campus }) => String(campus)).join(', ');
  return translate('resources.universities.splits', { campuses });
}
