import type { Role, Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { resourcesOf } from '../../resources/index.ts';

export interface Item {
  /** Unique across kinds. */
  key: string;
  kind: Declaration;
  row: Row;
}

export const itemKey = (resource: string, id: string): string => `${resource}/${id}`;

export const toItem = (kind: Declaration, row: Row): Item => ({ key: itemKey(kind.name, row.id), kind, row });

export const nameOf = ({ kind, row }: Item): string => kind.nameOf(row);

/** What a role has to approve. People come first, as they cannot use the platform until then. */
export const kindsOf = (role: Role): Declaration[] =>
  resourcesOf(role)
    .filter(({ can }) => can.approve)
    .sort((one, other) => Number(other.isPerson ?? false) - Number(one.isPerson ?? false));

export const PENDING = { status: 'pending' };
