import type { Row } from '../dataProvider/records.ts';
import { APPROVAL_STATUSES } from './status.tsx';

/** One control of the filter bar. `Key` is its query key. */
export type FilterField<Key = string, Item = Row> = { source: Key; label: string } & (
  | { kind: 'fixed'; options: string[] }
  | { kind: 'select'; optionOf: (item: Item) => string }
  | { kind: 'number' }
);

/** Offers the values that the rows have in the field of the same name. */
export const select = <Key extends string>(
  source: Key,
  label: string,
): FilterField<Key, Record<Key, string>> =>
  selectBy(source, label, (item: Record<Key, string>) => item[source]);

export const selectBy = <Key extends string, Item>(
  source: Key,
  label: string,
  optionOf: (item: Item) => string,
): FilterField<Key, Item> => ({ kind: 'select', source, label, optionOf });

export const statusFilter = (options = APPROVAL_STATUSES): FilterField<'status', unknown> => ({
  kind: 'fixed',
  source: 'status',
  label: 'Status',
  options,
});

export const numberFilter = <Key extends string>(source: Key, label: string): FilterField<Key, unknown> => ({
  kind: 'number',
  source,
  label,
});

export function accepts(filter: FilterField, value: string): boolean {
  if (filter.kind === 'fixed') return filter.options.includes(value);
  return filter.kind === 'select' || (Number.isFinite(Number(value)) && Number(value) >= 0);
}
