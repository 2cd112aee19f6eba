import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Row } from '../../dataProvider/records.ts';
import { counted } from '../../ui/words.ts';

export async function countAccounts(
  api: CampusDataProvider,
  { id }: Row,
  signal: AbortSignal,
): Promise<string> {
  const { stats } = (await api.getUniversityStats({ id, signal })).data;
  const students = counted(stats.totalStudents, { one: 'student', many: 'students' });
  const alumni = counted(stats.totalAlumni, { one: 'alumnus', many: 'alumni' });
  const admins = counted(stats.totalCollegeAdmins, { one: 'admin', many: 'admins' });
  return `It has ${students}, ${alumni} and ${admins}.`;
}

/** The platform has a record for each campus, and knows that they are one university only by their name. */
export function warnOfSplit(name: string, others: Row[], edited?: Row): string | undefined {
  if (!edited || name === edited.universityName) return undefined;
  const left = others.filter(({ universityName }) => universityName === edited.universityName);
  if (left.length === 0) return undefined;
  const campuses = left.map(({ campus }) => String(campus)).join(', ');
  return `This renames one campus only, which splits the university. To keep it whole, rename ${campuses} too.`;
}
