/** Each kind of record: who sees which rows, what is sent of them, and how they are searched and filtered. */
import { and, asc, eq, getTableColumns, inArray, lte, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { jsonObject, type Fields } from '../db/json.ts';
import * as tables from '../db/schema.ts';
import type { Role, User } from '../db/schema.ts';
import { equalsText } from '../db/text.ts';
import { maxPrice } from './input.ts';
import * as references from './references.ts';

type RecordTable = SQLiteTable & Record<'_id' | 'createdAt', SQLiteColumn>;
type CampusTable = RecordTable & Record<'universityId', SQLiteColumn>;
type Filter = (value: string) => SQL;

export interface Collection {
  /** Starts a message, as in "Forum not found". */
  noun: string;
  table: RecordTable;
  /** Every read and write is confined to these rows. Undefined means all. */
  scope(admin: User): SQL | undefined;
  /** A row as it is sent. */
  json: SQL;
  search?: SQLWrapper[];
  filters?: Record<string, Filter>;
  /** Newest first, unless given. */
  order?: SQL[];
}

const { users } = tables;
const everyRow = (): undefined => undefined;

function exact(columns: Record<string, SQLWrapper>): Record<string, Filter> {
  return Object.fromEntries(
    Object.entries(columns).map(([key, column]) => [key, (value: string) => equalsText(column, value)]),
  );
}

function columnsExcept(table: RecordTable, hidden: string[]): Fields {
  return Object.fromEntries(
    Object.entries(getTableColumns(table)).filter(([name]) => !hidden.includes(name)),
  );
}

function onOwnCampus(table: CampusTable, admin: User): SQL {
  return eq(table.universityId, admin.universityId);
}

/** What users post on a campus: all its columns are sent, with the author in place of the two keys. */
function content(noun: string, table: CampusTable, extraFields?: Fields): Collection {
  const { authorId, ...columns } = columnsExcept(table, ['universityId']);
  return {
    noun,
    table,
    scope: (admin) => onOwnCampus(table, admin),
    json: jsonObject({
      ...columns,
      ...(authorId && { createdBy: references.author(authorId) }),
      ...extraFields,
    }),
  };
}

function people(noun: string, scope: Collection['scope']): Collection {
  const columns = columnsExcept(users, ['universityId', 'passwordHash']);
  return {
    noun,
    table: users,
    scope,
    json: jsonObject({ ...columns, skill: references.skillsOfUser, university: references.universityOfUser }),
    search: [tables.nameAndEmail],
    filters: exact({ status: users.status, department: users.department }),
  };
}

function members(noun: string, roles: Role[]): Collection {
  return people(noun, (admin) => and(onOwnCampus(users, admin), inArray(users.role, roles)));
}

export const ownAccount = people('Profile', (admin) => eq(users._id, admin._id));

export const students = members('Student', ['student']);

export const alumni: Collection = {
  ...members('Alumnus', ['alumni']),
  search: [tables.nameAndEmail, users.department],
};

export const studentsAndAlumni = members('User', ['student', 'alumni']);

export const collegeAdmins: Collection = {
  ...people('College admin', () => eq(users.role, 'collegeAdmin')),
  search: [tables.nameAndEmail, users.campus, references.universityNameOfUser],
  filters: exact({ status: users.status, campus: users.campus, university: references.universityNameOfUser }),
};

export const universities: Collection = {
  noun: 'University',
  table: tables.universities,
  scope: everyRow,
  json: jsonObject(getTableColumns(tables.universities)),
  search: [tables.universities.universityName, tables.universities.emailDomain, tables.universities.campus],
  filters: exact({ universityName: tables.universities.universityName, campus: tables.universities.campus }),
  order: [asc(tables.universities.universityName), asc(tables.universities.campus)],
};

export const skills: Collection = {
  noun: 'Skill',
  table: tables.skills,
  scope: everyRow,
  json: jsonObject(getTableColumns(tables.skills)),
  search: [tables.skills.name],
  order: [asc(tables.skills.name)],
};

export const events: Collection = {
  ...content('Event', tables.events, {
    participants: references.attendees('participant'),
    volunteers: references.attendees('volunteer'),
  }),
  search: [tables.events.title, tables.events.category, tables.events.department],
  filters: exact({
    status: tables.events.status,
    category: tables.events.category,
    department: tables.events.department,
  }),
};

export const forums: Collection = {
  ...content('Forum', tables.forums, { replies: references.forumReplies }),
  search: [tables.forums.title, tables.forums.category],
  filters: exact({ title: tables.forums.title, category: tables.forums.category }),
};

export const alumniPosts: Collection = {
  ...content('Post', tables.alumniPosts, { replies: references.postReplies }),
  search: [tables.alumniPosts.title, tables.alumniPosts.postType, tables.alumniPosts.contentMethod],
  filters: exact({
    title: tables.alumniPosts.title,
    postType: tables.alumniPosts.postType,
    contentMethod: tables.alumniPosts.contentMethod,
  }),
};

export const rides: Collection = {
  ...content('Ride', tables.rides),
  search: [tables.rides.rideType, sql`${tables.rides.pickup} || ' to ' || ${tables.rides.destination}`],
  filters: exact({ rideType: tables.rides.rideType }),
};

export const marketplaceItems: Collection = {
  ...content('Item', tables.marketplaceItems),
  search: [tables.marketplaceItems.title, tables.marketplaceItems.category],
  filters: {
    ...exact({ category: tables.marketplaceItems.category, condition: tables.marketplaceItems.condition }),
    maxPrice: (value) => lte(tables.marketplaceItems.price, maxPrice.parse(value)),
  },
};

export const lostAndFoundItems: Collection = {
  ...content('Item', tables.lostAndFoundItems, {
    name: references.authorName(tables.lostAndFoundItems.authorId),
  }),
  search: [tables.lostAndFoundItems.itemName, tables.lostAndFoundItems.category],
  filters: exact({
    status: tables.lostAndFoundItems.status,
    itemName: tables.lostAndFoundItems.itemName,
    category: tables.lostAndFoundItems.category,
  }),
};

export const reports: Collection = {
  // The day alone, since the time of a report could be matched with who was online.
  ...content('Report', tables.reports, {
    createdAt: sql`date(${tables.reports.createdAt}) || 'T00:00:00.000Z'`,
  }),
  search: [tables.reports.title, tables.reports.reason],
  filters: exact({ title: tables.reports.title }),
};

export const securityNumbers: Collection = {
  ...content('Security number', tables.securityNumbers),
  search: [tables.securityNumbers.title, tables.securityNumbers.subTitle, tables.securityNumbers.number],
  // Oldest first, so that a new number is appended. Those of one import can share a millisecond.
  order: [asc(sql`rowid`)],
};
