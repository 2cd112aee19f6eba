import { ApiError } from '../errors.ts';
import { isObject } from '../values.ts';
import { readEntry, type Entry } from './entries.ts';

/** The colleague's change for which the journal refused a write, if that is what the error is. */
export function conflictIn(error: unknown): Entry | undefined {
  const sent = error instanceof ApiError && error.status === 409 && error.body?.conflict;
  return isObject(sent) ? readEntry(sent, '') : undefined;
}
