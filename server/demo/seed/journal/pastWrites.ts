/** What the demo's admins did, worked back from the state that the demo is seeded in. */
import { and, desc, eq, gt, ne, type SQL } from 'drizzle-orm';
import type { Intent } from '../../../journal/store/recording.ts';
import type { Database } from '../../../sqlite/drizzle.ts';
import * as tables from '../../db/schema.ts';
import type { Role, Status, User } from '../../db/schema.ts';
import arrivals from '../arrivals.json' with { type: 'json' };
import story from './story.json' with { type: 'json' };

const DAY_MS = 24 * 60 * 60 * 1000;
const ROSTER_DAYS_AGO = 12;

export interface PastWrite {
  at: Date;
  intent: Intent;
}

interface Decided {
  _id: string;
  createdAt: string;
  status: Status;
  name: string;
  email?: string;
}

export const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

/** Within a day, and never in the future. */
export function soonAfter(instant: string | Date): Date {
  const time = new Date(instant).getTime();
  return new Date(time + Math.min(0.8 * DAY_MS, (Date.now() - time) / 2));
}

export function campusWrites(db: Database, campusId: string): PastWrite[] {
  const { users, events, securityNumbers } = tables;
  const members = (role: Role): (User & Decided)[] =>
    decidedUsers(
      db,
      eq(users.universityId, campusId),
      eq(users.role, role),
      gt(users.createdAt, daysAgo(40).toISOString()),
    );
  const students = members('student');
  const rosterAt = daysAgo(ROSTER_DAYS_AGO);
  const onRoster = students.filter((row) => row.status === 'approved' && new Date(row.createdAt) < rosterAt);
  const job = { id: 'demo-roster', label: `Approve ${onRoster.length} students on the roster` };
  const decidedEvents = db
    .select({ _id: events._id, createdAt: events.createdAt, status: events.status, name: events.title })
    .from(events)
    .where(and(eq(events.universityId, campusId), ne(events.status, 'pending')))
    .all();
  const numbers = db.select().from(securityNumbers).where(eq(securityNumbers.universityId, campusId)).all();

  return [
    ...decisions('students', onRoster).map(({ intent }) => ({ at: rosterAt, intent: { ...intent, job } })),
    ...decisions(
      'students',
      students.filter((row) => !onRoster.includes(row)),
    ),
    ...decisions('alumni', members('alumni')),
    ...decisions('events', decidedEvents),
    ...numbers.map((row) =>
      creation('security-numbers', row, row.title, {
        title: row.title,
        subTitle: row.subTitle,
        number: row.number,
      }),
    ),
    ...deletions(students.filter(({ status }) => status === 'approved')),
  ];
}

/** An account that was deleted with its posts. The demo can have him come back. */
export function earlierScammer(domain: string): PastWrite[] {
  const { account, reason, deletedPosts, daysAgo: days } = arrivals.scammer;
  const name = `${account.firstName} ${account.lastName}`;
  const author = { id: '5ca'.padEnd(24, '0'), email: `${name.replace(' ', '.').toLowerCase()}@${domain}` };
  const createdAt = daysAgo(days + 1).toISOString();
  const deletion = (resource: string, recordId: string, name: string, copy: object): PastWrite => ({
    at: daysAgo(days),
    intent: {
      ...{ action: 'delete', resource, recordId, name, author, reason },
      copy: JSON.stringify({ ...copy, id: recordId, createdAt }),
    },
  });
  return [
    ...deletedPosts.map((post, index) =>
      deletion('marketplace', '5ca'.padEnd(24, String(index + 1)), post.title, {
        ...post,
        createdBy: { ...account, ...author },
      }),
    ),
    deletion('students', author.id, name, { ...account, email: author.email, status: 'approved' }),
  ];
}

export function platformWrites(db: Database): PastWrite[] {
  const { users, universities } = tables;
  return [
    ...db
      .select()
      .from(universities)
      .all()
      .map(({ _id, createdAt, ...fields }) =>
        creation('universities', { _id, createdAt }, fields.universityName, fields),
      ),
    ...decisions('college-admins', decidedUsers(db, eq(users.role, 'collegeAdmin'))),
  ];
}

function decidedUsers(db: Database, ...conditions: SQL[]): (User & Decided)[] {
  const { users } = tables;
  return db
    .select()
    .from(users)
    .where(and(ne(users.status, 'pending'), ...conditions))
    .orderBy(desc(users.createdAt))
    .all()
    .map((user) => ({ ...user, name: `${user.firstName} ${user.lastName}` }));
}

function decisions(resource: keyof typeof story.rejections, rows: Decided[]): PastWrite[] {
  const reasons = story.rejections[resource];
  return rows.map(({ _id, createdAt, status, name, email }, index) => ({
    at: soonAfter(createdAt),
    intent: {
      action: status === 'approved' ? 'approve' : 'reject',
      resource,
      recordId: _id,
      name,
      author: email === undefined ? undefined : { email },
      before: { status: 'pending' },
      after: { status },
      reason: status === 'rejected' ? reasons[index % reasons.length] : undefined,
    },
  }));
}

function creation(
  resource: string,
  row: Pick<Decided, '_id' | 'createdAt'>,
  name: string,
  after: Intent['after'],
): PastWrite {
  return {
    at: new Date(row.createdAt),
    intent: { action: 'create', resource, recordId: row._id, name, after },
  };
}

/** These posts are in the journal alone. */
function deletions(authors: User[]): PastWrite[] {
  return story.deleted.flatMap(({ resource, reason, copy, name = copy.title, ...post }, index) => {
    const author = authors.at(-1 - index);
    if (!author) return [];
    const { _id: id, firstName, lastName, email } = author;
    const recordId = `de1e7ed${String(index).padStart(17, '0')}`;
    const createdAt = daysAgo(post.daysAgo + 0.4).toISOString();
    const replies = copy.replies?.map((reply) => ({
      ...reply,
      createdAt: daysAgo(post.daysAgo + 0.2).toISOString(),
    }));
    const intent: Intent = {
      action: 'delete',
      resource,
      recordId,
      name,
      author: { id, email },
      reason,
      copy: JSON.stringify({
        ...copy,
        id: recordId,
        createdAt,
        createdBy: { id, firstName, lastName, email },
        replies,
      }),
    };
    return [{ at: daysAgo(post.daysAgo), intent }];
  });
}
