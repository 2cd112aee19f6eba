import { ApiError } from './errors.ts';
import { user, type Role, type User } from './records.ts';
import { isObject, type Json } from './values.ts';

export type Admin = User & { role: Role };

export type Session =
  | { state: 'checking' }
  | { state: 'signedIn'; admin: Admin }
  /** Nobody was signed in when the page opened. The notice says why, if there is more to say. */
  | { state: 'anonymous'; notice?: string }
  /** Ended without the admin's doing, so unfinished work is kept. */
  | { state: 'expired'; notice?: string }
  | { state: 'loggedOut' };

const isAdmin = (who: User): who is Admin => who.role === 'superAdmin' || who.role === 'collegeAdmin';

export class NotAnAdminError extends Error {
  constructor(message = 'This console is for administrators only. Sign in with an admin account.') {
    super(message);
  }
}

/** Why an account is shut out, where that is more than an ended session, which signing in would mend. */
export function whyShutOut(error: unknown): { notice?: string } {
  const isAboutAccount =
    error instanceof NotAnAdminError ||
    (error instanceof ApiError && /rejected|approv/i.test(error.reason ?? ''));
  return isAboutAccount ? { notice: error.message } : {};
}

export function readAdmin(reply: Json, origin: string): Admin {
  if (!isObject(reply.user)) throw new ApiError('unreadable');
  const who = user(reply.user, origin);
  if (!isAdmin(who)) throw new NotAnAdminError();
  if (who.status === 'rejected') throw new NotAnAdminError('Your account was rejected.');
  // Admins are told apart by id, so one must never be empty.
  return { ...who, id: who.id || who.email };
}
