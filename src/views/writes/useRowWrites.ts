import { useEvent } from 'ra-core';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { useRowList } from '../list/RowListBase.tsx';
import { useWrites } from './useWrites.ts';

export interface RowWrites {
  setStatus: (row: Row, status: Decision) => Promise<boolean>;
  remove: (row: Row) => Promise<boolean>;
  save: (values: Record<string, string>, row?: Row) => Promise<unknown>;
}

/** `useWrites`, on the list in view. */
export function useRowWrites(): RowWrites {
  const { declaration } = useRowList();
  const { setStatus, remove, save } = useWrites();
  return {
    setStatus: useEvent((row: Row, status: Decision) => setStatus(declaration, row, status)),
    remove: (row) => remove(declaration, row),
    save: (values, row) => save(declaration, values, row),
  };
}
