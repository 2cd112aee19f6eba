import { useCallback, useEffect, useMemo, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { columnsOf } from '../../fields/field.ts';
import { accepts } from '../../fields/filters.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { parseListParams, toSearch, type ListParams } from './params.ts';

export type ChangeParams = (
  change: Partial<ListParams> | ((current: ListParams) => Partial<ListParams>),
  options?: { replace: boolean },
) => void;

function readParams({ name, fields, filters }: Declaration, search: string): ListParams {
  const { sort, filter, ...rest } = parseListParams(name, search);
  const isValid = ([key, value]: [string, string]): boolean =>
    key === 'search' || filters.some((field) => field.source === key && accepts(field, value));
  return {
    ...rest,
    sort: columnsOf(fields).some(({ source }) => source === sort?.field) ? sort : undefined,
    filter: Object.fromEntries(Object.entries(filter).filter(isValid)),
  };
}

/** The address is the only place that a list's state is kept, so another screen starts afresh. */
export function useListParams(declaration: Declaration): [ListParams, ChangeParams] {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const params = useMemo(() => readParams(declaration, search), [declaration, search]);

  // Two changes can come before the first has been rendered.
  const latest = useRef(params);
  useEffect(() => {
    latest.current = params;
  }, [params]);

  const change = useCallback<ChangeParams>(
    (changes, options) => {
      const current = latest.current;
      const next = toSearch({ ...current, ...(typeof changes === 'function' ? changes(current) : changes) });
      latest.current = readParams(declaration, next);
      if (toSearch(latest.current) === toSearch(current)) return;
      void navigate({ pathname, search: toSearch(latest.current) }, options);
    },
    [declaration, navigate, pathname],
  );
  return [params, change];
}
