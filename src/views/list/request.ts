import { endpointOf } from '../../dataProvider/endpoints.ts';
import { isQueryKey, type Filter } from '../../dataProvider/filter.ts';
import { isJournalResource } from '../../dataProvider/journal/withJournal.ts';
import type { SortValue } from '../../dataProvider/sort.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { ListParams } from './params.ts';

/** The filter that the dataProvider is given. */
export const filterOf = ({ filter, only }: Pick<ListParams, 'filter' | 'only'>): Filter =>
  only ? { ...filter, id: only } : filter;

/** The part of a filter that the API can apply. */
export const apiPart = (resource: string, filter: Filter): Filter =>
  isJournalResource(resource)
    ? filter
    : Object.fromEntries(
        Object.entries(filter).filter(
          ([key, value]) => isQueryKey(endpointOf(resource), key) && !Array.isArray(value),
        ),
      );

/** If not, the whole list has to be read. */
export const isForApi = (resource: string, filter: Filter): boolean =>
  Object.keys(apiPart(resource, filter)).length === Object.keys(filter).length;

/** A column sorts by what it shows. */
export function sortValueOf({ fields }: Declaration, sorted: string | undefined): SortValue | undefined {
  const field = fields.find(({ source }) => source === sorted);
  return field && (field.sortValue ?? ((row) => field.text(row) || null));
}
