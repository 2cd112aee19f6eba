import { endpointOf, isByMembers } from '../../dataProvider/endpoints.ts';
import { hasStatus } from '../../dataProvider/errors.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import { text } from '../../dataProvider/values.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { resourcesOf } from '../../resources/index.ts';

export type Kind = 'signUps' | 'posts' | 'reports';

/** All that is kept of a row. */
export interface Dated {
  id: string;
  /** Empty where the platform gives none. */
  date: string;
  /** Pending, or a report that nobody has taken. */
  isWaiting: boolean;
}

export interface ReadList {
  kind: Kind;
  list: Declaration;
  /** Undefined when it could not be read. */
  rows: Dated[] | undefined;
  error?: unknown;
}

function kindOf({ name }: Declaration): Kind | undefined {
  const endpoint = endpointOf(name);
  if (name === REPORTS) return 'reports';
  if (endpoint.holdsAccounts) return 'signUps';
  return isByMembers(endpoint) ? 'posts' : undefined;
}

/** The platform cannot filter by date, so each list is read whole, one at a time, and serves every range. */
export async function readLists(
  api: CampusDataProvider,
  signal?: AbortSignal,
  onList?: (list: Declaration) => void,
): Promise<ReadList[]> {
  const read: ReadList[] = [];
  for (const list of resourcesOf('collegeAdmin')) {
    const kind = kindOf(list);
    if (!kind) continue;
    onList?.(list);
    try {
      const { data } = await api.getAll(list.name, { signal });
      const rows = (data as Record<string, unknown>[]).map(({ id, createdAt, status, state, owner }) => ({
        id: text(id),
        date: text(createdAt),
        isWaiting: status === 'pending' || (state === 'new' && !owner),
      }));
      read.push({ kind, list, rows });
    } catch (error) {
      if (signal?.aborted || hasStatus(error, 401)) throw error;
      read.push({ kind, list, rows: undefined, error });
    }
  }
  return read;
}
