import { endpointOf } from '../../dataProvider/endpoints.ts';
import { ApiError } from '../../dataProvider/errors.ts';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Filter } from '../../dataProvider/filter.ts';
import type { Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Shortcut } from './write.ts';

const FRONT_ROWS = 100;
const MOST_SEARCHED = 4;

interface ReadOptions {
  shortcuts?: Shortcut[];
  signal?: AbortSignal | undefined;
}

/** Those that share a filter become the longest of them. */
function merged(shortcuts: Shortcut[]): Shortcut[] {
  const byLength = shortcuts.toSorted((one, other) => one.rows - other.rows);
  const distinct = new Map(byLength.map((shortcut) => [JSON.stringify(shortcut.filter), shortcut]));
  return distinct.size > MOST_SEARCHED ? [] : [...distinct.values()];
}

/**
 * The rows as the server has them now, by id, among any others that were met on the way. It tries the cheap
 * reads first. Finding a row proves what it is, but only the whole list proves that one is gone.
 */
export async function readAgain(
  api: CampusDataProvider,
  { name, can }: Declaration,
  rows: Row[],
  { shortcuts = [], signal }: ReadOptions = {},
): Promise<Map<string, Row>> {
  const found = new Map<string, Row>();
  const keep = ({ data }: { data: Row[] }): void => data.forEach((row) => found.set(row.id, row));
  const missing = (among: Row[]): Row[] => among.filter(({ id }) => !found.has(id));
  const statusOf = (row: Row): string => (can.approve ? text(row.status) : '');

  /** Says whether that was all of the list. */
  async function readFront(filter: Filter, perPage = FRONT_ROWS): Promise<boolean> {
    const page = await api.getList(name, { pagination: { page: 1, perPage }, filter, signal });
    keep(page);
    return page.data.length >= page.total;
  }

  for (const { filter, rows: perPage } of merged(shortcuts)) {
    await readFront(filter, perPage).catch((error: unknown) => {
      if (!filter.search) throw error;
    });
  }

  const unfound = missing(rows);
  for (const status of new Set(unfound.map(statusOf))) {
    const wanted = unfound.filter((row) => statusOf(row) === status);
    const isWhole = wanted.length <= FRONT_ROWS && (await readFront({ status }));
    if (isWhole && !status) return found;

    if (missing(wanted).length <= MOST_SEARCHED) {
      for (const row of missing(wanted)) {
        const search = text(row[endpointOf(name).searchBy ?? '']);
        // A server that reads a search as a pattern may fail on it.
        if (search && !found.has(row.id)) await readFront({ search }).catch(() => false);
      }
    }
    if (status && !isWhole && missing(wanted).length > 0) {
      await api.getAll(name, { filter: { status }, signal }).then(keep, (error: unknown) => {
        // Other decisions shift this list while it is read, and not the whole one.
        if (error instanceof ApiError) throw error;
      });
    }
  }
  if (missing(rows).length > 0) keep(await api.getAll(name, { signal }));
  return found;
}
