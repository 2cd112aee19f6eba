import { count, countDistinct, eq, gte, inArray, sql, type SQL } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Database } from '../db/open.ts';
import { events, universities, users, type Role, type Status } from '../db/schema.ts';
import { equalsText } from '../db/text.ts';
import type { Handler } from './call.ts';
import * as collections from './collections.ts';
import { statsQuery } from './input.ts';
import { findRecord } from './records.ts';

type Period = 'today' | 'week' | 'month';

interface Tally {
  total: number;
  byStatus: Record<Status, number>;
  signups: Record<Period, number>;
}

type Tallies = Record<Exclude<Role, 'superAdmin'>, Tally>;

export const platformStats: Handler = ({ db, request }) => {
  const { university } = statsQuery.parse(request.query);
  const chosen = university ? equalsText(universities.universityName, university) : undefined;
  const campusIds = db.select({ id: universities._id }).from(universities).where(chosen);

  const totals = db
    .select({ totalUniversities: countDistinct(universities.universityName), totalCampuses: count() })
    .from(universities)
    .where(chosen)
    .get();
  const names = db
    .selectDistinct({ name: universities.universityName })
    .from(universities)
    .orderBy(universities.universityName)
    .all();

  return {
    ...dashboard(tallyUsers(db, inArray(users.universityId, campusIds))),
    ...totals,
    universities: names.map(({ name }) => name),
  };
};

export const campusStats: Handler = ({ db, admin }) => {
  const tallies = tallyUsers(db, sql`${users.universityId} = ${admin.universityId}`);
  return { ...dashboard(tallies), alumniStatus: tallies.alumni.byStatus };
};

export const universityDetail: Handler = (call) => {
  const { db, request } = call;
  const university = findRecord(call, collections.universities, request.params.id);
  const { student, alumni, collegeAdmin } = tallyUsers(db, eq(users.universityId, request.params.id));
  const eventCounts = db
    .select({ totalEvents: count(), events: countByStatus(events.status) })
    .from(events)
    .where(eq(events.universityId, request.params.id))
    .get();

  return {
    university,
    stats: {
      totalStudents: student.total,
      totalAlumni: alumni.total,
      alumniByStatus: alumni.byStatus,
      totalCollegeAdmins: collegeAdmin.total,
      collegeAdminsByStatus: collegeAdmin.byStatus,
      ...eventCounts,
    },
  };
};

function dashboard({ student, alumni, collegeAdmin }: Tallies): object {
  return {
    totalUsers: student.total + alumni.total + collegeAdmin.total,
    totalStudents: student.total,
    totalAlumni: alumni.total,
    totalCollegeAdmins: collegeAdmin.total,
    signupsByRole: { student: student.signups, alumni: alumni.signups, collegeAdmin: collegeAdmin.signups },
  };
}

function tallyUsers(db: Database, onCampus: SQL): Tallies {
  const columns = {
    total: count(),
    byStatus: countByStatus(users.status),
    signups: countByPeriod(new Date()),
  };
  // Counting gives one row even when nothing matches.
  const tally = (role: Role): Tally =>
    db
      .select(columns)
      .from(users)
      .where(sql`${onCampus} and ${eq(users.role, role)}`)
      .get() as Tally;
  return {
    student: tally('student'),
    alumni: tally('alumni'),
    collegeAdmin: tally('collegeAdmin'),
  };
}

function countByStatus(status: SQLiteColumn): Record<Status, SQL<number>> {
  return {
    pending: countWhere(eq(status, 'pending')),
    approved: countWhere(eq(status, 'approved')),
    rejected: countWhere(eq(status, 'rejected')),
  };
}

/** Calendar periods in the server's time zone. A week starts on Monday. */
function countByPeriod(now: Date): Record<Period, SQL<number>> {
  const since = (dayOfMonth: number): SQL<number> =>
    countWhere(gte(users.createdAt, new Date(now.getFullYear(), now.getMonth(), dayOfMonth).toISOString()));
  const daysSinceMonday = (now.getDay() + 6) % 7;
  return { today: since(now.getDate()), week: since(now.getDate() - daysSinceMonday), month: since(1) };
}

function countWhere(condition: SQL): SQL<number> {
  return sql`count(*) filter (where ${condition})`;
}
