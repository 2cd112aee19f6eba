import { endpointOf, isResourceName } from '../endpoints.ts';
import { toRow } from '../rows.ts';
import type { Row } from '../records.ts';
import { isObject, object } from '../values.ts';
import { readEntry, type Entry } from './entries.ts';

/** Only `getOne` brings the copy: the deleted record as the admin saw it. */
export type EntryWithCopy = Entry & { copy?: Row };

/** Anyone's script may have sent the copy, so it is read as a row from the platform would be. */
export function readWithCopy(sent: unknown, origin: string): EntryWithCopy {
  const entry = readEntry(sent, origin);
  const { copy } = object(sent);
  if (!isObject(copy) || !isResourceName(entry.resource)) return entry;
  const replies =
    Array.isArray(copy.replies) &&
    copy.replies.map(object).map((reply) => ({ name: reply.author, ...reply }));
  return { ...entry, copy: toRow(endpointOf(entry.resource), { ...copy, replies }, origin) };
}
