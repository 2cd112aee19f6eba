import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { Decisions } from './Decisions.ts';
import { toItem, type Item } from './item.ts';

const PAGE_SIZE = 50;

/** The front of one kind's pending rows. */
export interface Pending {
  kind: Declaration;
  items: Item[];
  /** How many more the server has. */
  beyond: number;
  /** No pending row was missed. */
  isComplete: boolean;
}

export interface Source {
  api: CampusDataProvider;
  decisions: Decisions;
  filter: Record<string, string | undefined>;
  signal: AbortSignal;
}

const pendingItems = (kind: Declaration, rows: Row[]): Item[] =>
  rows.filter(({ status }) => status === 'pending').map((row) => toItem(kind, row));

/** Always starts at page 1, since every decision shifts the pages after it. */
export async function readPending(
  { api, decisions, filter, signal }: Source,
  kind: Declaration,
  wanted: number,
): Promise<Pending> {
  const items = new Map<string, Item>();
  const totals = new Set<number>();
  let seen = 0;
  for (let page = 1; ; page++) {
    const pagination = { page, perPage: PAGE_SIZE };
    const { data, total, meta } = await api.getList(kind.name, { pagination, filter, signal });
    for (const item of pendingItems(kind, data)) items.set(item.key, item);
    totals.add(total);
    seen += data.length;
    const isAtEnd = page >= meta.totalPages || data.length === 0;
    if (isAtEnd || [...items.keys()].filter((key) => !decisions.isDecided(key)).length >= wanted) {
      const beyond = isAtEnd ? 0 : total - seen;
      return { kind, items: [...items.values()], beyond, isComplete: isAtEnd && totals.size === 1 };
    }
  }
}

/** For a queue in an order of its own, or on certain rows, which may be on any page. */
export async function readAllPending(
  { api, filter, signal }: Source,
  kind: Declaration,
  ids: string[] | undefined,
): Promise<Pending> {
  const { data } = await api.getAll(kind.name, { filter, signal });
  const chosen = ids && new Set(ids);
  const items = pendingItems(kind, data).filter(({ row }) => chosen?.has(row.id) ?? true);
  return { kind, items, beyond: 0, isComplete: true };
}
