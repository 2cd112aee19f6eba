import { useEvent, useStoreContext } from 'ra-core';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import { useOnWrites } from '../writes/useOnWrites.ts';

export interface Selection {
  /** Each row as it was when it was ticked, so that a job can tell if someone has changed it since. */
  rows: ReadonlyMap<string, Row>;
  ids: string[];
  /** Those of them that are selected or on the page. */
  rowsWith: (ids: string[]) => Row[];
  replace: (rows: Row[]) => void;
  toggle: (rows: Row[], isSelected: boolean) => void;
}

const NONE = new Map<string, Row>();

function toggled(current: Map<string, Row>, changed: Row[], isSelected: boolean): Map<string, Row> {
  const next = new Map(current);
  for (const row of changed) {
    if (isSelected && isServerId(row.id)) next.set(row.id, row);
    else next.delete(row.id);
  }
  return next;
}

/** The selection is dropped when `scope` changes, and a row leaves it once this admin has dealt with it. */
export function useSelection(resource: string, scope: string, onPage?: Row[]): Selection {
  const [rows, setRows] = useState(NONE);
  const [lastScope, setLastScope] = useState(scope);
  if (scope !== lastScope) {
    setLastScope(scope);
    setRows(NONE);
  }

  const actions = useMemo(
    (): Pick<Selection, 'replace' | 'toggle'> => ({
      replace: (changed) => setRows(toggled(NONE, changed, true)),
      toggle: (changed, isSelected) => setRows((current) => toggled(current, changed, isSelected)),
    }),
    [],
  );
  useOnWrites((written) => {
    const settled = written.flatMap(({ write: { declaration, row }, outcome, record }) =>
      declaration.name === resource && row && rows.has(row.id) && (outcome.is === 'done' || record === null)
        ? row
        : [],
    );
    if (settled.length > 0) actions.toggle(settled, false);
  });

  const ids = useMemo(() => [...rows.keys()], [rows]);
  const rowsWith = useEvent<[string[]], Row[]>((wanted) =>
    wanted.flatMap((id) => rows.get(id) ?? onPage?.find((row) => row.id === id) ?? []),
  );
  useSharedIds(resource, ids, (wanted) => actions.replace(rowsWith(wanted)));
  return useMemo(() => ({ rows, ids, rowsWith, ...actions }), [rows, ids, rowsWith, actions]);
}

/** Keeps the ids where `useRecordSelection`, `useUnselect` and `useUnselectAll` read and change them. */
function useSharedIds(resource: string, ids: string[], onChange: (ids: string[]) => void): void {
  const store = useStoreContext();
  const key = `${resource}.selectedIds`;
  const onStored = useEffectEvent((stored: string[] | undefined) => stored !== ids && onChange(stored ?? []));
  useEffect(() => {
    const unsubscribe = store.subscribe(key, (stored: string[] | undefined) => onStored(stored));
    return () => {
      unsubscribe();
      store.removeItem(key);
    };
  }, [key, store]);
  useEffect(() => store.setItem(key, ids), [ids, key, store]);
}
