/** The tables as queries see them. Keys, constraints and indexes are in `migrations.ts`. */
import { randomBytes } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const STATUSES = ['pending', 'approved', 'rejected'] as const;
export const ROLES = ['superAdmin', 'collegeAdmin', 'student', 'alumni'] as const;
export type Status = (typeof STATUSES)[number];
export type Role = (typeof ROLES)[number];

const record = {
  _id: text()
    .primaryKey()
    .$default(() => randomBytes(12).toString('hex')),
  createdAt: text()
    .notNull()
    .$default(() => new Date().toISOString()),
};

const campusRecord = { ...record, universityId: text().notNull(), authorId: text() };

/** One row is one campus. */
export const universities = sqliteTable('universities', {
  ...record,
  universityName: text().notNull(),
  emailDomain: text().notNull(),
  campus: text().notNull(),
});

export const users = sqliteTable('users', {
  ...record,
  universityId: text(),
  role: text({ enum: ROLES }).notNull(),
  status: text({ enum: STATUSES }).notNull(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  email: text().notNull(),
  passwordHash: text(),
  department: text(),
  year: text(),
  bio: text(),
  campus: text(),
  profilePicture: text(),
});

/** A column of `users` that SQLite keeps by itself. Searching it is twice as fast as searching its parts. */
export const nameAndEmail = sql`users.nameAndEmail`;

export const sessions = sqliteTable('sessions', {
  tokenHash: text().primaryKey(),
  userId: text().notNull(),
  expiresAt: text().notNull(),
});

export const skills = sqliteTable('skills', { ...record, name: text().notNull() });

export const userSkills = sqliteTable('userSkills', { userId: text().notNull(), skillId: text().notNull() });

export const events = sqliteTable('events', {
  ...campusRecord,
  status: text({ enum: STATUSES }).notNull(),
  title: text().notNull(),
  category: text().notNull(),
  department: text().notNull(),
  date: text().notNull(),
  startTime: text().notNull(),
  endTime: text().notNull(),
  eventImage: text(),
});

export const attendance = sqliteTable('attendance', {
  eventId: text().notNull(),
  userId: text().notNull(),
  part: text({ enum: ['participant', 'volunteer'] }).notNull(),
});

export const forums = sqliteTable('forums', {
  ...campusRecord,
  title: text().notNull(),
  category: text().notNull(),
  content: text().notNull(),
  forumImage: text(),
});

export const alumniPosts = sqliteTable('alumniPosts', {
  ...campusRecord,
  title: text().notNull(),
  postType: text().notNull(),
  content: text().notNull(),
  contentMethod: text().notNull(),
  number: text(),
  link: text(),
});

export const replies = sqliteTable('replies', {
  ...record,
  forumId: text(),
  postId: text(),
  authorId: text(),
  replyText: text().notNull(),
});

export const rides = sqliteTable('rides', {
  ...campusRecord,
  rideType: text().notNull(),
  pickup: text().notNull(),
  destination: text().notNull(),
  onlyFemale: integer({ mode: 'boolean' }).notNull(),
  seats: integer().notNull(),
  time: text().notNull(),
  vehicle: text().notNull(),
  contact: text().notNull(),
});

export const marketplaceItems = sqliteTable('marketplaceItems', {
  ...campusRecord,
  title: text().notNull(),
  category: text().notNull(),
  description: text().notNull(),
  condition: text().notNull(),
  price: real(),
  marketImage: text(),
});

export const lostAndFoundItems = sqliteTable('lostAndFoundItems', {
  ...campusRecord,
  status: text({ enum: ['lost', 'found'] }).notNull(),
  itemName: text().notNull(),
  category: text().notNull(),
  description: text().notNull(),
  whereLost: text(),
  whereFound: text(),
  lostfoundImage: text(),
});

/** A report's author is not even stored. */
export const reports = sqliteTable('reports', {
  ...record,
  universityId: text().notNull(),
  title: text().notNull(),
  reason: text().notNull(),
  location: text().notNull(),
});

export const securityNumbers = sqliteTable('securityNumbers', {
  ...campusRecord,
  title: text().notNull(),
  subTitle: text().notNull(),
  number: text().notNull(),
});

export type User = typeof users.$inferSelect;
