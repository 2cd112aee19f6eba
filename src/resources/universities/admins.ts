import type { UseQueryOptions } from '@tanstack/react-query';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';

type CollegeAdmin = RecordOf<'college-admins'>;

/** All of them, because the platform filters by the campus in an admin's profile, which they can edit. */
export const allAdminsQuery = (api: CampusDataProvider): UseQueryOptions<{ data: CollegeAdmin[] }> => ({
  queryKey: ['college-admins', 'getList', { isWhole: true }],
  queryFn: ({ signal }) => api.getAll('college-admins', { signal }),
  staleTime: 60_000,
});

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
