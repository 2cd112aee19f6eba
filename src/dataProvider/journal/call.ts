import { ApiError } from '../errors.ts';
import type { Filter } from '../filter.ts';
import type { AllParams, ListParams } from '../lists.ts';
import type { Id } from '../path.ts';
import { text, type Json } from '../values.ts';

/** The params of react-admin's methods. Each method reads the ones that it is documented to take. */
export interface Params extends ListParams, AllParams {
  id?: Id;
  ids?: Id[];
  data?: Json;
}

export type Method = 'getList' | 'getAll' | 'getOne' | 'create' | 'update' | 'updateMany' | 'delete';

/** The methods that one resource offers. */
export type Calls = Partial<Record<Method, (params: Params) => Promise<{ data: unknown }>>>;

export const withId = (path: string, id: Id = ''): string => path.replace('{id}', encodeURIComponent(id));

/** A key with several values is repeated, and one with none is left out. */
export function withQuery(path: string, query: Filter): string {
  const pairs = Object.entries(query).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => (text(value) === '' ? [] : [[key, text(value)]])),
  );
  return `${path}?${new URLSearchParams(pairs)}`;
}

export function rowsOf<Item>(reply: Json, read: (sent: unknown, origin: string) => Item): Item[] {
  if (!Array.isArray(reply.data)) throw new ApiError('unreadable');
  return reply.data.map((sent) => read(sent, ''));
}

export const asWholeList = <Item>(data: Item[]): { data: Item[]; total: number } => ({
  data,
  total: data.length,
});
