import { endpointOf } from '../../dataProvider/endpoints.ts';
import { text } from '../../dataProvider/values.ts';
import type { Field } from '../../fields/field.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Item } from './item.ts';

export const ORDERS = ['oldest', 'newest', 'soonest'] as const;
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

/** The day on which a row takes place, as an event does. */
export const ownDateOf = ({ fields }: Declaration): Field | undefined =>
  fields.find(({ kind, source }) => kind === 'date' && source !== 'createdAt');

function placeOf({ kind, row }: Item, order: Order): number {
  if (order === 'soonest') return Number(ownDateOf(kind)?.sortValue?.(row));
  return (order === 'oldest' ? 1 : -1) * Date.parse(text(row.createdAt));
}

/** Items with no date come last. */
export function inOrder(items: Item[], order: Order | undefined): Item[] {
  if (!order) return items;
  return items
    .map((item) => ({ item, place: placeOf(item, order) || Number.MAX_VALUE }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}
