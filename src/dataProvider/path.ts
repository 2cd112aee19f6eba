import { ApiError } from './errors.ts';
import { phrase } from './messages.ts';
import { isServerId } from './records.ts';

export type Id = string | number;

export function offered<Verb>(verb: Verb | undefined, resource: string): Verb {
  if (verb === undefined) throw new ApiError('notSent', { reason: phrase('noSuchCall', { resource }) });
  return verb;
}

export function pathWithId(path: string, id: Id): string {
  if (!isServerId(String(id))) {
    throw new ApiError('notSent', { reason: phrase('noId') });
  }
  return path.replace('{id}', encodeURIComponent(id));
}

/** An operator's path for a call on one row, with or without `/api`. Undefined unless it has `{id}` once, as a segment. */
export function toRowPath(given: string): string | undefined {
  const path = given
    .trim()
    .replace(/^\/?(api\/)?/, '/')
    .replace(/\/$/, '');
  return /^(\/[\w-][\w.-]*)+\/\{id\}(\/[\w-][\w.-]*)*$/.test(path) ? path : undefined;
}
