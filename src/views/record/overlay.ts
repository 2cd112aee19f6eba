import type { Row } from '../../dataProvider/records.ts';

/** A dialog that a row's button has opened. Unlike the drawer and the forms, it has no address. */
export type Overlay = { kind: 'delete'; row: Row } | { kind: 'related'; row: Row; label: string };
