import { ApiError } from './errors.ts';
import { count, isObject, list, shape, text, type Json } from './values.ts';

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
const dashboardStats = shape(dashboardFields);
export type DashboardStats = ReturnType<typeof dashboardStats>;

const universityStats = shape({
  totalStudents: count,
  totalAlumni: count,
  alumniByStatus: byStatus,
  totalCollegeAdmins: count,
  collegeAdminsByStatus: byStatus,
  totalEvents: count,
  events: byStatus,
});
export type UniversityStats = ReturnType<typeof universityStats>;

const noCounts = (): ApiError => new ApiError('unreadable', { reason: 'The server’s reply has no counts.' });

/** One missing count is 0, but a reply without any is a failed load. */
export function readDashboardStats(reply: Json): DashboardStats {
  const sent = [reply, reply.stats, reply.data].find(
    (place) => isObject(place) && Object.keys(dashboardFields).some((key) => key in place),
  );
  if (!sent) throw noCounts();
  return dashboardStats(sent, '');
}

export function readUniversityStats(reply: Json): UniversityStats {
  if (!isObject(reply.stats)) throw noCounts();
  return universityStats(reply.stats, '');
}
