import { ApiError } from './errors.ts';
import { phrase } from './messages.ts';
import { count, isObject, list, object, shape, text, type Json, type Read, type Shape } from './values.ts';

const byStatus = shape({ pending: count, approved: count, rejected: count });
const byPeriod = shape({ today: count, week: count, month: count });

const dashboardFields = {
  totalUsers: count,
  totalStudents: count,
  totalAlumni: count,
  totalCollegeAdmins: count,
  totalUniversities: count,
  totalCampuses: count,
  universities: list((value) => text(isObject(value) ? value.universityName : value)),
  alumniStatus: byStatus,
  signupsByRole: shape({ student: byPeriod, alumni: byPeriod, collegeAdmin: byPeriod }),
};
export type DashboardStats = Read<typeof dashboardFields>;

const universityFields = {
  totalStudents: count,
  totalAlumni: count,
  alumniByStatus: byStatus,
  totalCollegeAdmins: count,
  collegeAdminsByStatus: byStatus,
  totalEvents: count,
  events: byStatus,
};
export type UniversityStats = Read<typeof universityFields>;

const noCounts = (): ApiError => new ApiError('unreadable', { reason: phrase('noCounts') });

/** The counts that a reply has, which may be spread over several places. */
function countsIn(reply: Json, fields: Shape): Json {
  const sent = [reply.data, reply.stats, reply].flatMap((place) => Object.entries(object(place)));
  return Object.fromEntries(sent.filter(([key, value]) => Object.hasOwn(fields, key) && value !== null));
}

/** One missing count is 0, but a reply without any is a failed load. */
export function readDashboardStats(reply: Json): DashboardStats {
  const sent = countsIn(reply, dashboardFields);
  if (Object.keys(sent).length === 0) throw noCounts();
  return shape(dashboardFields)(sent, '');
}

export function readUniversityStats(reply: Json): UniversityStats {
  const sent = countsIn(reply, universityFields);
  if (Object.keys(sent).length === 0 && !isObject(reply.stats)) throw noCounts();
  return shape(universityFields)(sent, '');
}
