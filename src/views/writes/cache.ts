import type { Query, QueryClient } from '@tanstack/react-query';
import type { Row } from '../../dataProvider/records.ts';
import { object } from '../../dataProvider/values.ts';
import type { Write, Written } from './write.ts';

/** A figure that is kept beside a list's pages, to be read again with them, has no rows. */
type Cached = Row[] | { data?: Row[]; total?: number | undefined };

const BETWEEN_COUNTS_MS = 5000;
const LIST_READS = ['getList', 'getAll', 'getMany', 'getManyReference'];

const idAskedBy = ({ queryKey: [, read, params] }: Query): unknown => read === 'getOne' && object(params).id;

/** Shows what the server has said of a row in every loaded copy of it. `null` removes the row. */
export function patchRow(client: QueryClient, resource: string, id: string, record: Row | null): void {
  const patched = (rows: Row[]): Row[] =>
    rows.flatMap((row) => (row.id !== id ? row : record ? { ...row, ...record } : []));

  for (const query of client.getQueryCache().findAll({ queryKey: [resource] })) {
    const { queryKey, state } = query;
    if (idAskedBy(query) === id && record)
      client.setQueryData<Row>(queryKey, (row) => row && { ...row, ...record });
    if (!LIST_READS.includes(queryKey[1] as string) || !state.data) continue;
    const cached = state.data as Cached;
    const rows = Array.isArray(cached) ? cached : cached.data;
    if (!rows?.some((row) => row.id === id)) continue;
    client.setQueryData<Cached>(
      queryKey,
      Array.isArray(cached)
        ? patched(rows)
        : { ...cached, data: patched(rows), total: cached.total && cached.total - Number(!record) },
    );
  }
}

/** Reads every view and count of a list again, but for the open records whose ids are `known`. */
export async function refreshList(
  client: QueryClient,
  resource: string,
  known?: Set<unknown>,
): Promise<void> {
  const stale = { queryKey: [resource], predicate: (query: Query) => !known?.has(idAskedBy(query)) };
  // Pages out of view have shifted.
  client.removeQueries({ queryKey: [resource, 'getList'], type: 'inactive' });
  client.removeQueries({ queryKey: [resource, 'getOne'], type: 'inactive' });
  // A read that began before the write would bring the old rows back.
  await client.cancelQueries(stale, { revert: true });
  await Promise.all([client.invalidateQueries(stale), client.invalidateQueries({ queryKey: ['stats'] })]);
}

/** A university takes its admins with it, or renames theirs, and an account takes its posts. */
export function refreshAffected(client: QueryClient, { action, declaration }: Write): void {
  if (!declaration.affectsOtherLists || (action !== 'delete' && action !== 'update')) return;
  void client.invalidateQueries({
    predicate: ({ queryKey }) => queryKey[0] !== declaration.name && queryKey[1] === 'getList',
  });
}

/** For a list that a job is changing: the pages and counts that take one call, as no more would hold still. */
export function refreshPages(client: QueryClient, resource: string): void {
  const predicate = ({ queryKey }: Query): boolean => !object(queryKey[2]).meta;
  void client.invalidateQueries({ queryKey: [resource, 'getList'], predicate }, { cancelRefetch: false });
}

/** Gives the function that brings every view into line with some writes. A job sees to its own, far less often. */
export function writeFollower(client: QueryClient): (written: Written[]) => void {
  /** By list, for those whose counts have just been read: whether they are due again. */
  const resting = new Map<string, boolean>();

  /** The queue writes every second, and each read of a count is one more call to the platform. */
  function refreshCounts(resource: string): void {
    if (resting.has(resource)) return void resting.set(resource, true);
    resting.set(resource, false);
    void refreshList(client, resource);
    setTimeout(() => {
      const isDue = resting.get(resource);
      resting.delete(resource);
      if (isDue) refreshCounts(resource);
    }, BETWEEN_COUNTS_MS);
  }

  const showsOnlyCounts = (resource: string): boolean =>
    client
      .getQueryCache()
      .findAll({ queryKey: [resource], type: 'active' })
      .every(({ queryKey }) => object(queryKey[2]).isCount);

  return (written) => {
    const knownByList = new Map<string, Set<unknown>>();
    for (const { write, outcome, record } of written) {
      const { declaration, row, job } = write;
      if (job) continue;
      const known = knownByList.get(declaration.name) ?? new Set();
      knownByList.set(declaration.name, known);
      if (!row || record === undefined) continue;
      patchRow(client, declaration.name, row.id, record);
      if (outcome.is !== 'done') continue;
      // A declaration's own action may change more of the row than its reply says.
      if (write.action !== 'own') known.add(row.id);
      refreshAffected(client, write);
    }
    const isFromQueue = written.every(({ write }) => write.keepalive || write.job);
    for (const [resource, known] of knownByList) {
      if (isFromQueue && showsOnlyCounts(resource)) refreshCounts(resource);
      else void refreshList(client, resource, known);
    }
  };
}
