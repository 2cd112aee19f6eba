import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { NORTH, signIn, startServer, SUPER } from './harness.ts';

let server, north, superAdmin, students, alumni, admins;

beforeAll(async () => {
  // A Wednesday.
  vi.setSystemTime(new Date(2026, 2, 18, 15));
  server = await startServer();
  [north, superAdmin] = await Promise.all([NORTH, SUPER].map((email) => signIn(server.url, email)));
  students = await north.rows('/collegeadmin/get-all-students');
  alumni = await north.rows('/collegeadmin/get-all-pending-alumni');
  admins = await superAdmin.rows('/superadmin/all-college-admins', { campus: 'Main Campus' });
});
afterAll(() => {
  vi.useRealTimers();
  return server.stop();
});

function byStatus(rows) {
  const count = (status) => rows.filter((row) => row.status === status).length;
  return { pending: count('pending'), approved: count('approved'), rejected: count('rejected') };
}

function signups(rows) {
  const since = (day) => rows.filter(({ createdAt }) => new Date(createdAt) >= new Date(2026, 2, day)).length;
  return { today: since(18), week: since(16), month: since(1) };
}

test('the campus dashboard agrees with the lists', async () => {
  expect(signups(students).today).toBeGreaterThan(0);
  expect(await north.get('/collegeadmin/dashboard-stats')).toEqual({
    totalUsers: students.length + alumni.length + admins.length,
    totalStudents: students.length,
    totalAlumni: alumni.length,
    totalCollegeAdmins: admins.length,
    alumniStatus: byStatus(alumni),
    signupsByRole: { student: signups(students), alumni: signups(alumni), collegeAdmin: signups(admins) },
  });
});

test('a university’s page agrees with the lists', async () => {
  const { university } = admins[0];
  const events = await north.rows('/collegeadmin/get-all-pending-events');
  expect(await superAdmin.get(`/superadmin/${university._id}`)).toEqual({
    university: expect.objectContaining(university),
    stats: {
      totalStudents: students.length,
      totalAlumni: alumni.length,
      alumniByStatus: byStatus(alumni),
      totalCollegeAdmins: admins.length,
      collegeAdminsByStatus: byStatus(admins),
      totalEvents: events.length,
      events: byStatus(events),
    },
  });
});

test('the platform’s counts are the sums over its universities', async () => {
  const platform = await superAdmin.get('/superadmin/dashboard-stats');
  const each = await Promise.all(
    platform.universities.map((university) => superAdmin.get('/superadmin/dashboard-stats', { university })),
  );
  expect(platform).toMatchObject({ totalUniversities: 5, totalCampuses: 7 });
  for (const key of ['totalUsers', 'totalStudents', 'totalAlumni', 'totalCollegeAdmins', 'totalCampuses']) {
    expect(each.reduce((sum, stats) => sum + stats[key], 0)).toBe(platform[key]);
  }
  expect(each[0].universities).toEqual(platform.universities);
});
