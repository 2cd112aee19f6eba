import { useEvent } from 'ra-core';
import { useEffect, useMemo, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { endpointOf } from '../../dataProvider/endpoints.ts';
import { isField, isQueryKey } from '../../dataProvider/filter.ts';
import { isJournalResource } from '../../dataProvider/journal/withJournal.ts';
import { isSorted } from '../../dataProvider/sort.ts';
import { text } from '../../dataProvider/values.ts';
import { accepts } from '../../fields/filters.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { parseListParams, toSearch, type ListParams } from './params.ts';

export type ChangeParams = (
  change: Partial<ListParams> | ((current: ListParams) => Partial<ListParams>),
  options?: { replace: boolean },
) => void;

function readParams({ name, fields, filters }: Declaration, search: string): ListParams {
  const endpoint = isJournalResource(name) ? undefined : endpointOf(name);
  const { sort, filter, ...rest } = parseListParams(search);
  const isValid = ([key, value]: [string, unknown]): boolean => {
    const declared = filters.find(({ source }) => source === key);
    if (declared) return [value].flat().every((item) => accepts(declared, text(item)));
    return endpoint ? isQueryKey(endpoint, key) || isField(endpoint, key) : key === 'search';
  };
  const canSort =
    isSorted(sort) &&
    ((endpoint && isField(endpoint, sort.field)) || fields.some(({ source }) => source === sort.field));
  return {
    ...rest,
    sort: canSort ? sort : undefined,
    filter: Object.fromEntries(Object.entries(filter).filter(isValid)),
  };
}

/**
 * The address is the only place that a list's state is kept, so another screen starts afresh.
 * The third item gives the params with any change that has not been rendered yet.
 */
export function useListParams(declaration: Declaration): [ListParams, ChangeParams, () => ListParams] {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const params = useMemo(() => readParams(declaration, search), [declaration, search]);

  const latest = useRef(params);
  useEffect(() => {
    latest.current = params;
  }, [params]);

  const change = useEvent<Parameters<ChangeParams>, void>((changes, options) => {
    const current = latest.current;
    const next = toSearch({ ...current, ...(typeof changes === 'function' ? changes(current) : changes) });
    latest.current = readParams(declaration, next);
    if (toSearch(latest.current) === toSearch(current)) return;
    void navigate({ pathname, search: toSearch(latest.current) }, options);
  });
  return [params, change, useEvent(() => latest.current)];
}
