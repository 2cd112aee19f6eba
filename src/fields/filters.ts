import type { Row } from '../dataProvider/records.ts';
import { day } from '../dataProvider/values.ts';
import { messageKey } from '../i18n/index.ts';
import { capitalise, shorten } from '../ui/words.ts';
import { APPROVAL_STATUSES, statusName } from './status.tsx';

/** One control of the filter bar. `Key` is a query key, or a field that the dataProvider filters by. */
export type FilterField<Key = string, Item = Row> = {
  source: Key;
  label: string;
  /** The words for leaving it off, where "All" and its label would not read well. */
  anyLabel?: string;
} & (
  | { kind: 'fixed'; options: string[]; nameOf?: (option: string) => string }
  | { kind: 'select'; optionOf: (item: Item) => string; nameOf?: (option: string) => string }
  | { kind: 'number' | 'day' }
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
  label: messageKey('fields.status'),
  options,
  nameOf: statusName,
});

export const numberFilter = <Key extends string>(source: Key, label: string): FilterField<Key, unknown> => ({
  kind: 'number',
  source,
  label,
});

/** The first and the last day on which a record came. */
export const dateRange = (): FilterField<'createdAt_gte' | 'createdAt_lte', unknown>[] => [
  { kind: 'day', source: 'createdAt_gte', label: messageKey('fields.from') },
  { kind: 'day', source: 'createdAt_lte', label: messageKey('fields.to') },
];

/** The words for one of a filter's options. */
export function optionName(filter: FilterField, option: string): string {
  if ('nameOf' in filter && filter.nameOf) return filter.nameOf(option);
  return filter.kind === 'fixed' ? capitalise(option) : shorten(option);
}

/** The first filter with a few fixed values is drawn as tabs. */
export const tabsFilterOf = (filters: FilterField[]): (FilterField & { kind: 'fixed' }) | undefined =>
  filters.find((filter) => filter.kind === 'fixed');

export function accepts(filter: FilterField, value: string): boolean {
  if (filter.kind === 'fixed') return filter.options.includes(value);
  if (filter.kind === 'day') return day(value) === value;
  return filter.kind === 'select' || (Number.isFinite(Number(value)) && Number(value) >= 0);
}
