import type { Storage } from '../api/call.ts';
import * as tables from '../db/schema.ts';
import { hashPassword } from '../passwords.ts';
import { saveImage } from '../uploads.ts';
import { campusContent, type Community } from './content.ts';
import { addPostsUpTo } from './crowd.ts';
import { castCulprits } from './incidents.ts';
import { insertAll } from './insert.ts';
import { DEMO_PASSWORD, People, type Person } from './people.ts';
import { paintPictures } from './pictures.ts';
import { Random } from './random.ts';
import samples from './samples.json' with { type: 'json' };

/** The first is the demo campus. */
const CAMPUSES = [
  { universityName: 'Northfield University', campus: 'Main Campus', emailDomain: 'north.example' },
  { universityName: 'Lakeview Institute of Technology', campus: 'Lakeside', emailDomain: 'lake.example' },
  { universityName: 'Northfield University', campus: 'City Campus', emailDomain: 'city.north.example' },
  { universityName: 'Banyan College of Arts', campus: 'Old Town', emailDomain: 'banyan.example' },
  { universityName: 'Silver Coast University', campus: 'Harbour', emailDomain: 'silvercoast.example' },
  { universityName: 'Silver Coast University', campus: 'Hillside', emailDomain: 'hill.silvercoast.example' },
  { universityName: 'Monsoon School of Design', campus: 'Riverside', emailDomain: 'monsoon.example' },
];

export interface SeedOptions {
  students?: number | undefined;
  posts?: number | undefined;
}

/** Fills an empty database with made-up data, in one transaction. */
export async function seed(
  { db, uploadsDir }: Storage,
  { students: pendingStudents, posts = 0 }: SeedOptions = {},
): Promise<void> {
  const [passwordHash, pictures] = await Promise.all([
    hashPassword(DEMO_PASSWORD),
    Promise.all(paintPictures().map((picture) => saveImage(uploadsDir, picture))),
  ]);
  const random = new Random();
  const people = new People(random);
  const campuses = CAMPUSES.map((campus) => ({ ...campus, ...random.stamp(500) }));
  const skills = samples.skills.map((name) => ({ name, ...random.stamp(450) }));
  const demoAccounts = people.demoAccounts(campuses).map((account) => ({ ...account, passwordHash }));
  const demoSkills = demoAccounts.flatMap((account) =>
    random.sample(skills, 3).map((skill) => ({ userId: account._id, skillId: skill._id })),
  );
  const demoStudents =
    pendingStudents === undefined
      ? { pending: 260, approved: 180, rejected: 12 }
      : { pending: pendingStudents };

  const communities: Community[] = [];
  const campusStatements = campuses.flatMap((campus, index) => {
    const isDemo = index === 0;
    const students = people.group(
      campus,
      'student',
      isDemo ? demoStudents : { pending: random.integer(8, 20), approved: random.integer(40, 90) },
    );
    const alumni = people.group(
      campus,
      'alumni',
      isDemo ? { pending: 48, approved: 86, rejected: 7 } : { pending: 6, approved: random.integer(12, 30) },
    );
    const admins = people
      .group(campus, 'collegeAdmin', { approved: 1, pending: 1, rejected: index % 2 })
      .map((admin) => ({ ...admin, passwordHash, year: null }));
    const approved = [...students, ...alumni].filter(isApproved);
    const culprits = isDemo ? castCulprits(random, approved) : undefined;
    const isBystander = (person: Person): boolean => !culprits?.includes(person);
    const insertUsers = insertAll(tables.users, [...students, ...alumni, ...admins]);

    // Only a campus with a demo account is ever moderated, so the others need no content.
    const moderators = demoAccounts.filter((account) => account.universityId === campus._id);
    if (moderators.length === 0) return [insertUsers];
    const community = {
      campus,
      members: approved.filter(isBystander),
      alumni: alumni.filter(isApproved).filter(isBystander),
      culprits,
      admins: moderators,
    };
    communities.push(community);
    return [insertUsers, ...campusContent(random, community, pictures)];
  });

  db.transaction(() => {
    for (const statement of [
      insertAll(tables.universities, campuses),
      insertAll(tables.skills, skills),
      insertAll(tables.users, demoAccounts),
      insertAll(tables.userSkills, demoSkills),
      ...campusStatements,
    ]) {
      db.run(statement);
    }
    addPostsUpTo(posts, db, random, communities[0] as Community);
  });
}

function isApproved({ status }: { status: tables.Status }): boolean {
  return status === 'approved';
}
