import { isFields, type Fields } from '../fields.ts';
import type { Action } from '../store/entries.ts';
import type { Intent } from '../store/recording.ts';
import { ACCOUNT_LISTS } from '../store/subject.ts';
import { findCall, guessCall, type Call } from './calls.ts';
import type { Context } from './context.ts';

const NEVER_STORED = /password|cookie|token|picture|image|photo|avatar/i;
const MAX_DEPTH = 8;
const MAX_FIELD_LENGTH = 2000;
const DECISIONS = new Map<unknown, Action>([
  ['approved', 'approve'],
  ['rejected', 'reject'],
]);

export interface Write {
  method: string;
  path: string;
  /** What goes to the platform. */
  fields: Fields;
  context: Context;
  copy: unknown;
}

/** What is written comes from the request itself. The context only adds to that. */
export function toIntent({ method, path, fields, context, copy }: Write): Intent {
  const { name, author, before, reason, job } = context;
  const call = placeCall(method, path, context);
  const after = sentFields(call, fields);
  return {
    action: call.kind === 'decide' ? (DECISIONS.get(after?.status) ?? 'update') : call.kind,
    resource: call.resource,
    recordId: call.recordId,
    name: name || undefined,
    author,
    before: before && (storable(before) as Fields),
    after,
    reason: reason || undefined,
    job,
    copy: isFields(copy) ? (storable(copy) as Fields) : undefined,
  };
}

function placeCall(method: string, path: string, { resource, id }: Context): Call {
  const call = findCall(method, path);
  if (!call) {
    const guess = guessCall(method, path);
    return { ...guess, resource: resource ?? guess.resource, recordId: id ?? guess.recordId };
  }
  const isEitherList = resource && [call.resource, resource].every((name) => ACCOUNT_LISTS.includes(name));
  return isEitherList ? { ...call, resource } : call;
}

function sentFields(call: Call, fields: Fields): Fields | undefined {
  const sent = call.fields.flatMap((name): [string, string][] => {
    const value = fields[name];
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const text = String(value).slice(0, MAX_FIELD_LENGTH);
    return [[name, name === 'status' ? text.trim().toLowerCase() : text]];
  });
  return sent.length > 0 ? Object.fromEntries(sent) : undefined;
}

/** Without passwords and pictures, at any depth. */
function storable(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH || (typeof value === 'string' && value.startsWith('data:image/'))) return null;
  if (Array.isArray(value)) return value.map((item) => storable(item, depth + 1));
  if (!isFields(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !NEVER_STORED.test(name));
  return Object.fromEntries(kept.map(([name, item]) => [name, storable(item, depth + 1)]));
}
