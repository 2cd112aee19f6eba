import type { Endpoint } from './endpoints.ts';
import type { Row } from './records.ts';
import { isObject, lowerCase, text, valueAt } from './values.ts';

/** Query keys go to the API. Any other key that names a field, with `_gte` or `_lte` for a range, is applied here. */
export type Filter = Readonly<Record<string, unknown>>;

const BOUND = /_[gl]te$/;
const DAY = /^\d{4}-\d\d-\d\d$/;

export const isOff = (value: unknown): boolean =>
  value == null ||
  (typeof value === 'string' && /^\s*(all)?\s*$/.test(value)) ||
  (typeof value === 'object' && Object.values(value).every(isOff));

/** `q` is react-admin's name for the search. */
export const isQueryKey = ({ filters = [], searchBy }: Endpoint, key: string): boolean =>
  key === 'search' || key === 'q' ? searchBy !== undefined : filters.includes(key);

export const isField = ({ fields }: Endpoint, path: string): boolean =>
  path === 'id' || Object.hasOwn(fields, path.replace(BOUND, '').replace(/\..*/, ''));

/** The part of a filter that the API takes, as it goes out. */
export function toQuery({ filters = [], searchBy }: Endpoint, filter: Filter): Record<string, string> {
  const query: Record<string, string> = {};
  const search = text(filter.search) || text(filter.q);
  if (searchBy && search) query.search = search;
  for (const key of filters) {
    const value = key === 'status' ? lowerCase(filter[key]) : text(filter[key]);
    if (!isOff(value)) query[key] = value;
  }
  return query;
}

/** The part that it does not take. That includes several values for one of its keys. */
export function localPart(endpoint: Endpoint, filter: Filter): Filter {
  const query = toQuery(endpoint, filter);
  return Object.fromEntries(
    Object.entries(filter).filter(
      ([key, value]) => !(key in query) && isField(endpoint, key) && !isOff(value),
    ),
  );
}

/** The rows that meet every condition. */
export function narrow<Item extends Row>(rows: Item[], conditions: Filter): Item[] {
  return Object.entries(conditions).reduce((left, [key, wanted]) => {
    const path = key.replace(BOUND, '');
    const holds = path === key ? (value: unknown) => is(value, wanted) : within(wanted, key.endsWith('gte'));
    return left.filter((row) => holds(valueAt(row, path)));
  }, rows);
}

/** A list on either side means any of its items, and a reference is known by its id. */
function is(value: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) return wanted.some((item) => is(value, item));
  if (Array.isArray(value)) return value.some((item) => is(item, wanted));
  if (isObject(wanted))
    return Object.entries(wanted).every(([key, item]) => isOff(item) || is(valueAt(value, key), item));
  return String(isObject(value) ? value.id : value) === String(wanted).trim();
}

/** Bounds are inclusive. Against a moment, a day is that whole day in the local time zone. */
function within(bound: unknown, isLower: boolean): (value: unknown) => boolean {
  const written = bound instanceof Date ? bound.toJSON() : text(bound);
  const time = isLower ? 'T00:00' : 'T23:59:59.999';
  const moment = new Date(DAY.test(written) ? written + time : written).toJSON();
  const holds = <Value>(value: Value, edge: Value): boolean => (isLower ? value >= edge : value <= edge);
  return (value) => {
    if (typeof value !== 'string') return typeof value === 'number' && holds(value, Number(written));
    return DAY.test(value) ? holds(value, written.slice(0, 10)) : holds(value, moment);
  };
}
