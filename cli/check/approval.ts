import type { CampusDataProvider } from '../../src/providers.ts';
import { fails, works, type Outcome } from './finding.ts';

/** Approves the one pending student with this email, and reads them back. */
export async function checkApproval(data: CampusDataProvider, email: string): Promise<Outcome> {
  const wanted = email.trim().toLowerCase();
  const among = async (search?: string) =>
    (await data.getAll('students', { filter: { search } })).data.filter(
      (row) => row.email.toLowerCase() === wanted,
    );
  // A search may be read as a pattern, and miss an address with a plus in it.
  const found = await among(wanted).catch(() => []);
  const [student, another] = found.length > 0 ? found : await among();

  if (!student) return fails(`no student of this campus has the email ${wanted}, so nothing was sent`);
  if (another) return fails(`several students have the email ${wanted}, so nothing was sent`);
  if (student.status !== 'pending')
    return fails(`${wanted} is ${student.status}, not pending, so nothing was sent`);

  await data.approve('students', { id: student.id, status: 'approved' });
  const { data: now } = await data.reread('students', { record: student });
  if (now?.status === 'approved') return works(`${wanted} is approved`);
  const state = now ? `is ${now.status}` : 'is no longer listed';
  return fails(`the call was accepted, but ${wanted} ${state}: name the right one with --student-approval`);
}
