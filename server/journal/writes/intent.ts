import { isObject, type Json } from '../../../src/dataProvider/values.ts';
import type { Action } from '../store/entries.ts';
import type { Intent } from '../store/recording.ts';
import type { Call } from './calls.ts';
import type { Context } from './context.ts';

const NEVER_STORED = /password|cookie|token|picture|image|photo|avatar/i;
const MAX_DEPTH = 8;
/** That of the longest field in a form. */
const MAX_FIELD_LENGTH = 10_000;
const DECISIONS = new Map<unknown, Action>([
  ['approved', 'approve'],
  ['rejected', 'reject'],
]);

interface Write {
  call: Call;
  /** Its body. */
  fields: Json;
  context: Context;
  keepsCopy: boolean;
}

/** What is written comes from the request itself. The context only adds to that. */
export function toIntent({ call, fields, context, keepsCopy }: Write): Intent {
  const { name, author, before, reason, job, verb, unique } = context;
  const after = sentFields(call, fields);
  return {
    action: call.kind === 'decide' ? (DECISIONS.get(after?.status) ?? 'update') : call.kind,
    verb: verb || call.verb,
    resource: call.resource,
    recordId: call.recordId,
    name: name || undefined,
    author,
    before: before && comparable(before),
    after,
    reason: reason || undefined,
    job,
    unique: call.kind === 'create' ? unique : undefined,
    copy: keepsCopy && isObject(fields.copy) ? JSON.stringify(storable(fields.copy)) : undefined,
  };
}

function sentFields(call: Call, fields: Json): Json | undefined {
  const sent = Object.entries(fields).filter(([name]) => call.fields.includes(name));
  if (sent.length === 0) return undefined;
  const after = comparable(Object.fromEntries(sent));
  return typeof after.status === 'string' ? { ...after, status: after.status.trim().toLowerCase() } : after;
}

/** Both sides of a change are kept alike, so that a field that did not change is equal on both. */
function comparable(fields: Json): Json {
  const kept = Object.entries(storable(fields) as Json);
  return Object.fromEntries(kept.map(([name, value]) => [name, comparableValue(value)]));
}

function comparableValue(value: unknown): unknown {
  // A reference is seen as an object, and sent as its id.
  if (isObject(value) && 'id' in value) return comparableValue(value.id || null);
  if (typeof value === 'string') return value.slice(0, MAX_FIELD_LENGTH);
  const json = JSON.stringify(value);
  return json.length > MAX_FIELD_LENGTH ? json.slice(0, MAX_FIELD_LENGTH) : value;
}

/** Without passwords and pictures, at any depth. */
function storable(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH || (typeof value === 'string' && value.startsWith('data:image/'))) return null;
  if (Array.isArray(value)) return value.map((item) => storable(item, depth + 1));
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !NEVER_STORED.test(name));
  return Object.fromEntries(kept.map(([name, item]) => [name, storable(item, depth + 1)]));
}
