import { ApiError, WordedError } from './errors.ts';
import { inEnglish, phrase, type Words } from './messages.ts';
import { user, type Role, type User } from './records.ts';
import { isObject, type Json } from './values.ts';

export type Admin = User & { role: Role };

/** Why nobody is signed in, if there is more to say: in English, and as the console can translate it. */
interface Notice {
  notice?: string;
  noticeWords?: Words;
}

export const noticeOf = (words: Words): Notice => ({ notice: inEnglish(words), noticeWords: words });

export type Session =
  | { state: 'checking' }
  | { state: 'signedIn'; admin: Admin }
  /** Nobody was signed in when the page opened. */
  | ({ state: 'anonymous' } & Notice)
  /** Ended without the admin's doing, so unfinished work is kept. */
  | ({ state: 'expired' } & Notice)
  | { state: 'loggedOut' };

const isAdmin = (who: User): who is Admin => who.role === 'superAdmin' || who.role === 'collegeAdmin';

export class NotAnAdminError extends WordedError {}

/** Why an account is shut out, where that is more than an ended session, which signing in would mend. */
export function whyShutOut(error: unknown): Notice {
  const isAboutAccount =
    error instanceof NotAnAdminError ||
    (error instanceof ApiError && /rejected|approv/i.test(error.reason ?? ''));
  return isAboutAccount ? noticeOf(error.words) : {};
}

export function readAdmin(reply: Json, origin: string): Admin {
  if (!isObject(reply.user)) throw new ApiError('unreadable');
  const who = user(reply.user, origin);
  if (!isAdmin(who)) throw new NotAnAdminError(phrase('adminsOnly'));
  if (who.status === 'rejected') throw new NotAnAdminError(phrase('accountRejected'));
  // Admins are told apart by id, so one must never be empty.
  return { ...who, id: who.id || who.email };
}
