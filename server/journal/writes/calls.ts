/** What each of the platform's writes means. */
import type { Action } from '../store/entries.ts';

export interface Call {
  /** A decision is an approval or a rejection, as its body says. */
  kind: Exclude<Action, 'approve' | 'reject'> | 'decide';
  resource: string;
  /** The only fields of its body that are kept. */
  fields: string[];
  recordId?: string | undefined;
}

const UNIVERSITY = ['universityName', 'emailDomain', 'campus'];
const SECURITY_NUMBER = ['title', 'subTitle', 'number'];

/** By path, in lower case and without the id. */
const CALLS: Record<string, [kind: Call['kind'], resource: string, fields?: string[]]> = {
  '/superadmin/create-university': ['create', 'universities', UNIVERSITY],
  '/superadmin/update-university': ['update', 'universities', UNIVERSITY],
  '/superadmin/delete-university': ['delete', 'universities'],
  '/superadmin/approve-college-admin': ['decide', 'college-admins', ['status']],
  '/superadmin/create-skill': ['create', 'skills', ['name']],
  '/superadmin/update-skill': ['update', 'skills', ['name']],
  '/superadmin/delete-skill': ['delete', 'skills'],
  '/collegeadmin/approve-alumni': ['decide', 'alumni', ['status']],
  '/collegeadmin/delete-user': ['delete', 'students'],
  '/collegeadmin/approve-event': ['decide', 'events', ['status']],
  '/collegeadmin/delete-forum': ['delete', 'forums'],
  '/collegeadmin/delete-post': ['delete', 'alumni-posts'],
  '/collegeadmin/marketplace': ['delete', 'marketplace'],
  '/collegeadmin/delete-item': ['delete', 'lost&found'],
  '/ride/delete-ride': ['delete', 'rides'],
  '/collegeadmin/create-security-number': ['create', 'security-numbers', SECURITY_NUMBER],
  '/collegeadmin/update-security-number': ['update', 'security-numbers', SECURITY_NUMBER],
  '/collegeadmin/delete-security-number': ['delete', 'security-numbers'],
};

const METHODS: Record<Call['kind'], string> = {
  create: 'POST',
  update: 'PUT',
  decide: 'PUT',
  delete: 'DELETE',
};

/** Sign-in, log-out and the profile. They pass unrecorded, and may change who a session is. */
export const isSessionCall = (path: string): boolean => /^\/(auth\/|user\/update-profile$)/i.test(path);

/** Undefined for a write that the specification does not have. */
export function findCall(method: string, path: string): Call | undefined {
  const [, name = '', recordId] = /^(\/[^/]+\/[^/]+)(?:\/(.+))?$/s.exec(path) ?? [];
  const [kind, resource = '', fields = []] = CALLS[name.toLowerCase()] ?? [];
  return kind && METHODS[kind] === method ? { kind, resource, fields, recordId } : undefined;
}

/** A write to a resource that a developer added. Its body may hold anything, so only a status is kept. */
export function guessCall(method: string, path: string): Call {
  const call = { resource: 'other', fields: ['status'] };
  if (method === 'POST') return { ...call, kind: 'create' };
  return { ...call, kind: method === 'DELETE' ? 'delete' : 'decide', recordId: path.split('/').at(-1) };
}
