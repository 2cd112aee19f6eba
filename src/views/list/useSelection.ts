import { useMemo, useState } from 'react';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import { useOnWrites } from '../writes/useOnWrites.ts';

export interface Selection {
  /** Each row as it was when it was ticked, so that a job can tell if someone has changed it since. */
  rows: ReadonlyMap<string, Row>;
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
export function useSelection(resource: string, scope: string): Selection {
  const [rows, setRows] = useState(NONE);
  const [lastScope, setLastScope] = useState(scope);
  if (scope !== lastScope) {
    setLastScope(scope);
    setRows(NONE);
  }

  const actions = useMemo(
    (): Omit<Selection, 'rows'> => ({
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
  return useMemo(() => ({ rows, ...actions }), [rows, actions]);
}
