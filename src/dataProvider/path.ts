import { ApiError } from './errors.ts';
import { isServerId } from './records.ts';

export type Id = string | number;

export function offered<Verb>(verb: Verb | undefined, resource: string): Verb {
  if (verb === undefined)
    throw new ApiError('notSent', { reason: `The API has no such call for ${resource}.` });
  return verb;
}

export function pathWithId(path: string, id: Id): string {
  if (!isServerId(String(id))) {
    throw new ApiError('notSent', {
      reason: 'The server sent this row without an id, so it cannot be used.',
    });
  }
  return path.replace('{id}', encodeURIComponent(id));
}
