import type { RecordOf } from './endpoints.ts';

type CollegeAdmin = RecordOf<'college-admins'>;

const same = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** By the university's id. Where the platform sends none, by its domain or name, and the campus. */
export function isAdminOf(record: RecordOf<'universities'>, { university, campus }: CollegeAdmin): boolean {
  const { id, emailDomain, universityName } = university;
  // A university that is sent as a bare name is read as an id.
  if (id && id !== record.universityName) return id === record.id;
  const isOfUniversity = emailDomain
    ? same(emailDomain, record.emailDomain)
    : same(universityName || id, record.universityName);
  const place = university.campus || campus;
  return isOfUniversity && (!place || same(place, record.campus));
}
