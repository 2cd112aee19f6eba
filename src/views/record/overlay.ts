import type { Row } from '../../dataProvider/records.ts';

/** What is open over a list. */
export type Overlay =
  | { kind: 'show' | 'delete'; row: Row }
  | { kind: 'edit'; row?: Row }
  | { kind: 'related'; row: Row; label: string };
