import { isObject, type Json } from '../../src/dataProvider/values.ts';
import { idOf } from './fields.ts';
import { SUPER_SCOPE, type Member } from './store/admins.ts';

/** A signed-in admin, as the platform's `/me` describes them. */
export interface Caller extends Member {
  role: 'superAdmin' | 'collegeAdmin';
  /** False for an account that is rejected, suspended or the like. Such an admin is shown nothing. */
  isApproved: boolean;
}

/** A bare reference is an id, unless it has a space, or a capital and no digit. */
const A_NAME = /\s|^\D*\p{Lu}\D*$/u;

const text = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** Nobody can approve a super admin, so theirs may stay at the platform's default. */
const GOOD_STANDING = { superAdmin: ['', 'approved', 'pending'], collegeAdmin: ['', 'approved'] };

const statusOf = ({ status }: Json): string =>
  status == null || typeof status === 'string' ? text(status).toLowerCase() : 'unknown';

/** A user who plainly has another role than an admin's. */
export const isMember = ({ role }: Json): boolean => text(role) !== '' && !/admin/i.test(text(role));

export const adminIdOf = (user: Json): string => idOf(user) ?? text(user.email).toLowerCase();

/** Undefined for a user who is no admin. */
export function toCaller(user: Json): Caller | undefined {
  const { role } = user;
  const email = text(user.email);
  const id = adminIdOf(user);
  if ((role !== 'superAdmin' && role !== 'collegeAdmin') || !id) return undefined;

  const name = `${text(user.firstName)} ${text(user.lastName)}`.trim() || email || id;
  return {
    admin: { id, name, email },
    role,
    scope: role === 'superAdmin' ? SUPER_SCOPE : (campusOf(user.university) ?? `admin:${id}`),
    isApproved: GOOD_STANDING[role].includes(statusOf(user)),
  };
}

/** Never a name or the profile's `campus`, which can be edited. */
function campusOf(university: unknown): string | undefined {
  const record = isObject(university) ? university : { _id: A_NAME.test(text(university)) ? '' : university };
  const id = idOf(record);
  if (id) return `university:${id}`;
  const domain = text(record.emailDomain).toLowerCase();
  return domain ? `domain:${domain}` : undefined;
}
