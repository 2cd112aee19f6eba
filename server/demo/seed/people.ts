import type { Role, Status, universities, users } from '../db/schema.ts';
import type { Random } from './random.ts';
import samples from './samples.json' with { type: 'json' };

export type Campus = typeof universities.$inferSelect;
export type Person = typeof users.$inferInsert & { _id: string };

export const DEMO_PASSWORD = 'campus-demo';

export const DEMO_ACCOUNTS = [
  { email: 'super@campus.example', firstName: 'Maya', lastName: 'Krishnan', about: 'super admin' },
  { email: 'admin@north.example', firstName: 'Priya', lastName: 'Menon', about: 'college admin' },
  {
    email: 'colleague@north.example',
    firstName: 'Dev',
    lastName: 'Kapoor',
    about: 'college admin, same campus',
  },
  {
    email: 'admin@lake.example',
    firstName: 'Sara',
    lastName: 'Thomas',
    about: 'college admin, another campus',
  },
] as const;

const STUDY_YEARS = ['1', '2', '3', '4'];
const SHARE_OUTSIDE_DOMAIN = 0.04;

/** Makes up users, each with an email address of their own. */
export class People {
  readonly #random: Random;
  readonly #timesUsed = new Map<string, number>();

  constructor(random: Random) {
    this.#random = random;
  }

  /** An account belongs to the campus of its email's domain. The one without a campus is the super admin. */
  demoAccounts(campuses: Campus[]): Person[] {
    return DEMO_ACCOUNTS.map(({ email, firstName, lastName }) => {
      const campus = campuses.find(({ emailDomain }) => email.endsWith(`@${emailDomain}`));
      return {
        ...this.#random.stamp(400),
        email,
        firstName,
        lastName,
        role: campus ? 'collegeAdmin' : 'superAdmin',
        status: 'approved',
        universityId: campus?._id,
        campus: campus?.campus,
        department: campus ? 'Student Affairs' : 'Platform Operations',
        bio: 'Keeping the community safe, friendly and useful.',
      };
    });
  }

  group(campus: Campus, role: Role, counts: Partial<Record<Status, number>>): Person[] {
    return Object.entries(counts).flatMap(([status, length]) =>
      Array.from({ length }, () => this.#person(campus, role, status as Status)),
    );
  }

  #person(campus: Campus, role: Role, status: Status): Person {
    const random = this.#random;
    const names = random.pick(samples.names);
    const firstName = random.pick(names.first);
    const lastName = random.pick(names.last);
    const isOutsider = status !== 'approved' && random.fraction() < SHARE_OUTSIDE_DOMAIN;
    // Most sign-ups are recent, and the oldest have all been decided.
    const daysAgo = random.fraction() ** 1.5 * (status === 'pending' ? 40 : 120);
    const graduation = String(new Date().getFullYear() - random.integer(1, 12));

    return {
      ...random.stamp(daysAgo),
      universityId: campus._id,
      campus: campus.campus,
      role,
      status,
      firstName,
      lastName,
      email: this.#email(`${firstName}.${lastName}`, isOutsider ? 'freemail.example' : campus.emailDomain),
      department: random.pick(samples.departments),
      year: role === 'student' ? random.pick(STUDY_YEARS) : graduation,
    };
  }

  #email(name: string, domain: string): string {
    const mailbox = name
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z.]/g, '');
    const times = (this.#timesUsed.get(`${mailbox}@${domain}`) ?? 0) + 1;
    this.#timesUsed.set(`${mailbox}@${domain}`, times);
    return `${mailbox}${times > 1 ? times : ''}@${domain}`;
  }
}
