import type { Decision, Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { useRowWrites } from '../writes/useRowWrites.ts';

interface Writes {
  setStatus: (declaration: Declaration, row: Row, status: Decision) => Promise<boolean>;
  remove: (declaration: Declaration, row: Row) => Promise<boolean>;
  save: (declaration: Declaration, changes: object, row?: Row) => Promise<Row>;
}

export function useWrites(): Writes {
  const { setStatus, remove, save } = useRowWrites();
  return {
    setStatus: (_declaration, row, status) => setStatus(row, status),
    remove: (_declaration, row) => remove(row),
    async save(_declaration, changes, row) {
      const saved = { id: '', ...row, ...changes };
      await save(saved, row);
      return saved;
    },
  };
}
