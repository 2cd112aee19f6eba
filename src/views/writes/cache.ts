import type { QueryClient } from '@tanstack/react-query';
import type { Row } from '../../dataProvider/records.ts';

interface CachedRows {
  data: Row[];
  total?: number;
}

/** Shows a write that the server has confirmed in every loaded copy of its row. `null` removes the row. */
export function patchRow(
  client: QueryClient,
  resource: string,
  id: string,
  changes: Partial<Row> | null,
): void {
  for (const kind of ['getList', 'getAll']) {
    for (const [key, cached] of client.getQueriesData<CachedRows>({ queryKey: [resource, kind] })) {
      if (!cached?.data.some((row) => row.id === id)) continue;
      // A sorted list is not read again, so a row that no longer matches its filter has to leave here.
      const wanted = kind === 'getAll' ? (key[2] as { status?: string }).status : undefined;
      const leaves = changes === null || (wanted !== undefined && (changes.status ?? wanted) !== wanted);
      client.setQueryData<CachedRows>(key, {
        ...cached,
        data: leaves
          ? cached.data.filter((row) => row.id !== id)
          : cached.data.map((row) => (row.id === id ? { ...row, ...changes } : row)),
        total: cached.total && cached.total - Number(leaves),
      });
    }
  }
}

/** Reloads the page in view and the counts. Pages out of view have shifted, so they are dropped. */
export async function reloadPages(client: QueryClient, resource: string): Promise<void> {
  const queryKey = [resource, 'getList'];
  client.removeQueries({ queryKey, type: 'inactive' });
  // A read that began before the write would bring the old rows back.
  await client.cancelQueries({ queryKey }, { revert: true });
  await client.invalidateQueries({ queryKey });
}

/** For changes that cannot be patched in: a new row, a bulk job, a write whose outcome is unknown. */
export async function reloadEverything(client: QueryClient, resource: string): Promise<void> {
  await Promise.all([
    reloadPages(client, resource),
    client.invalidateQueries({
      queryKey: [resource],
      predicate: ({ queryKey }) => queryKey[1] !== 'getList',
    }),
  ]);
}
