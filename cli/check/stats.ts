import { object, type Json } from '../../src/dataProvider/values.ts';
import type { Role } from '../../src/providers.ts';
import type { Connection } from './connection.ts';
import { fails, works, type Outcome } from './finding.ts';

const SHARED_COUNTS = ['totalUsers', 'totalStudents', 'totalAlumni', 'totalCollegeAdmins', 'signupsByRole'];

const DASHBOARD_COUNTS: Record<Role, string[]> = {
  superAdmin: [...SHARED_COUNTS, 'totalUniversities', 'totalCampuses', 'universities'],
  collegeAdmin: [...SHARED_COUNTS, 'alumniStatus'],
};

export async function checkDashboard({ data, lastReply }: Connection, role: Role): Promise<Outcome> {
  const { data: all } = await data.getStats(role);
  const reply = lastReply();
  const outcome = requireCounts(DASHBOARD_COUNTS[role], {
    ...object(reply.data),
    ...object(reply.stats),
    ...reply,
  });
  if (outcome.verdict === 'FAILS' || all.universities.length < 2 || all.totalUsers === 0) return outcome;

  // Two universities cannot both have all the users.
  for (const university of all.universities.slice(0, 2)) {
    const { data: one } = await data.getStats(role, { university });
    if (one.totalUsers !== all.totalUsers) return outcome;
  }
  return fails('ignores the university filter');
}

export async function checkUniversity({ data, lastReply }: Connection, id: string): Promise<Outcome> {
  const { data: university } = await data.getUniversityStats({ id });
  return requireCounts(Object.keys(university.stats), object(lastReply().stats));
}

function requireCounts(keys: string[], sent: Json): Outcome {
  const missing = keys.filter((key) => sent[key] == null);
  return missing.length > 0 ? fails(`missing counts, which would show as 0: ${missing.join(', ')}`) : works();
}
