import { isMadeUp } from './rowKeys.ts';
import {
  approval,
  idOf,
  instant,
  list,
  object,
  picture,
  reference,
  shape,
  text,
  type Json,
  type Reader,
} from './values.ts';

export type Role = 'superAdmin' | 'collegeAdmin';
export type Decision = 'approved' | 'rejected';

/** What every record has. `RecordOf` gives the fields of one resource. */
export interface Row {
  id: string;
  [field: string]: unknown;
}

export const person = reference({ firstName: text, lastName: text, email: text });
export type Person = ReturnType<typeof person>;

export const fullName = (who: Pick<Person, 'firstName' | 'lastName'>): string =>
  `${who.firstName} ${who.lastName}`.trim();

export const universityFields = { universityName: text, emailDomain: text, campus: text };

const skill = reference({ name: text });
export type Skill = ReturnType<typeof skill>;

export const userFields = {
  firstName: text,
  lastName: text,
  email: text,
  department: text,
  year: text,
  bio: text,
  campus: text,
  profilePicture: picture,
  university: reference(universityFields),
  status: approval,
  createdAt: instant,
};

export const user = reference({ ...userFields, role: text, skill: list(skill) });
export type User = ReturnType<typeof user>;

export interface Reply {
  /** The name that is shown. It may be all that is known of the author. */
  author: string;
  createdBy: Person;
  replyText: string;
  createdAt: string | null;
}

const sentReply = shape({ name: text, createdBy: person, replyText: text, createdAt: instant });

export const replies = list((value, origin): Reply => {
  const { name, createdBy, replyText, createdAt } = sentReply(value, origin);
  return { author: name || createdBy.firstName, createdBy, replyText, createdAt };
});

/** A list may leave out the replies that have a call of their own, or send only their ids, which have no text. */
export const repliesIfSent: Reader<Reply[] | null> = (value, origin) =>
  Array.isArray(value) ? replies(value, origin) : null;

/** An alumni row may nest its user, and then it is the user's id that approval takes. */
export function flattenUser(row: Json): Json {
  if (!('user' in row)) return row;
  const known = Object.entries(row).filter(([, value]) => value != null && value !== '');
  return { ...object(row.user), ...Object.fromEntries(known), _id: idOf(row.user) };
}

/** Dots are left out too, because a URL would resolve them to another path. */
export const isServerId = (id: string): boolean => !isMadeUp(id) && !/^\.{0,2}$/.test(id);
