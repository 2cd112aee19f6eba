import { endpointOf, isResourceName, type ResourceName } from '../endpoints.ts';
import { toRow } from '../rows.ts';
import type { Row } from '../records.ts';
import { instant, isObject, list, object, shape, text, type Json } from '../values.ts';
import { readEntry, type Entry } from './entries.ts';

const readReplies = list(
  shape({ resource: text, threadId: text, thread: text, replyText: text, createdAt: instant }),
);

/** Only `getOne` brings these. */
export interface EntryWithCopy extends Entry {
  /** The deleted record as the admin saw it. */
  copy?: Row;
  /** Of a deleted account: what it had written in threads, where those replies now have no author. */
  replies?: ReturnType<typeof readReplies>;
}

/** Anyone's script may have sent the copy, so it is read as a row from the platform would be. */
export function readCopy(resource: ResourceName, copy: Json, origin: string): Row {
  const replies =
    Array.isArray(copy.replies) &&
    copy.replies.map(object).map((reply) => ({ name: reply.author, ...reply }));
  return toRow(endpointOf(resource), { ...copy, replies }, origin);
}

export function readWithCopy(sent: unknown, origin: string): EntryWithCopy {
  const entry = readEntry(sent, origin);
  const { copy } = object(sent);
  if (!isObject(copy) || !isResourceName(entry.resource)) return entry;
  return {
    ...entry,
    copy: readCopy(entry.resource, copy, origin),
    ...(endpointOf(entry.resource).holdsAccounts && { replies: readReplies(copy.replies, origin) }),
  };
}
