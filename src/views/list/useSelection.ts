import { useMemo, useState } from 'react';
import { isServerId, type Row } from '../../dataProvider/records.ts';

export interface Selection {
  /** Whole rows and not just ids, because a confirmation names and counts rows on every page. */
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

/** The selection is dropped when `scope` changes. */
export function useSelection(scope: string, rowsInView: Row[] = []): Selection {
  const [rows, setRows] = useState(NONE);
  const [lastScope, setLastScope] = useState(scope);
  // Either copy of a row may be the older, but nothing goes back to pending.
  const decided = rowsInView.filter(
    ({ id, status }) => status !== 'pending' && rows.get(id)?.status === 'pending',
  );
  if (scope !== lastScope) {
    setLastScope(scope);
    setRows(NONE);
  } else if (decided.length > 0) {
    setRows(toggled(rows, decided, true));
  }

  const actions = useMemo(
    (): Omit<Selection, 'rows'> => ({
      replace: (changed) => setRows(toggled(NONE, changed, true)),
      toggle: (changed, isSelected) => setRows((current) => toggled(current, changed, isSelected)),
    }),
    [],
  );
  return useMemo(() => ({ rows, ...actions }), [rows, actions]);
}
