import { endpointOf } from '../../dataProvider/endpoints.ts';
import { text } from '../../dataProvider/values.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Item } from './item.ts';

export const ORDERS = ['oldest', 'newest'] as const;
export type Order = (typeof ORDERS)[number];

/** Which pending rows a queue has, and in what order. */
export interface Scope {
  kinds: Declaration[];
  /** The server's own, if there is none. */
  order?: Order | undefined;
  department?: string | undefined;
  /** Only these rows. */
  ids?: string[] | undefined;
}

export const isOrder = (value: string): value is Order => ORDERS.some((order) => order === value);

export const hasDepartments = ({ name }: Declaration): boolean =>
  endpointOf(name).filters?.includes('department') ?? false;

/** Items with no date come last. */
export function inOrder(items: Item[], order: Order | undefined): Item[] {
  if (!order) return items;
  const direction = order === 'oldest' ? 1 : -1;
  return items
    .map((item) => ({ item, place: direction * Date.parse(text(item.row.createdAt)) || Number.MAX_VALUE }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}
