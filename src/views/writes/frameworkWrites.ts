// What react-admin's own buttons and hooks call. Each write goes through the Writer, and so is checked first.
import type { QueryClient } from '@tanstack/react-query';
import type { Identifier } from 'ra-core';
import { ApiError, ManyWritesError } from '../../dataProvider/errors.ts';
import type { Row } from '../../dataProvider/records.ts';
import { isObject, object, text, type Json } from '../../dataProvider/values.ts';
import type { WriteMeta } from '../../dataProvider/writes.ts';
import { translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { changesOf } from './compare.ts';
import { isDecision, labelOf, type Change, type Outcome } from './write.ts';
import { notChecked } from './Writer.ts';
import { writerOf } from './writerOf.ts';
import type { WriteScope } from './WritesContext.ts';

const CALLS_AT_A_TIME = 4;

/** The parameters of `update`, `delete`, `updateMany` and `deleteMany`. One without `data` is a delete. */
export interface FrameworkParams {
  id?: Identifier;
  ids?: Identifier[];
  data?: Json | undefined;
  previousData?: Json | undefined;
  meta?: WriteMeta | undefined;
}

/**
 * The rows that were loaded when the admin pressed the button, by id. An optimistic or undoable write has changed
 * the cache since, so they come from the snapshot that react-admin keeps to roll it back.
 */
function rowsInView(client: QueryClient, resource: string, { id, ids }: FrameworkParams): Map<string, Row> {
  const mutation = client
    .getMutationCache()
    .findAll({ mutationKey: [resource], status: 'pending' })
    .findLast(({ state }) => object(state.variables).id === id && object(state.variables).ids === ids);
  const snapshot = object(mutation?.state.context).snapshot as [unknown, unknown][] | undefined;
  const loaded = snapshot ?? client.getQueriesData({ queryKey: [resource], type: 'active' });
  const isShown = (queryKey: unknown): number =>
    Number(
      client
        .getQueryCache()
        .find({ queryKey: queryKey as unknown[] })
        ?.isActive() ?? false,
    );
  const rows = loaded
    // A copy that is on screen wins over one that was left in the cache.
    .toSorted(([one], [other]) => isShown(one) - isShown(other))
    .flatMap(([, cached]) => object(cached).pages ?? [cached])
    .flatMap((cached) => (Array.isArray(object(cached).data) ? object(cached).data : cached))
    .filter((row): row is Row => isObject(row) && 'id' in row);
  return new Map(rows.map((row) => [row.id, row]));
}

function writeOf(declaration: Declaration, row: Row, { data, meta }: FrameworkParams): Change {
  const details = { declaration, row, reason: meta?.reason, override: meta?.override };
  if (!data) return { ...details, action: 'delete' };
  const status = text(data.status).toLowerCase();
  return isDecision(status) && !declaration.can.edit
    ? { ...details, action: status }
    : { ...details, action: 'update', data };
}

/** One write for each id, on the row as the admin saw it. A row that was never shown is taken as it is now. */
async function writesOf(
  { api, client }: WriteScope,
  declaration: Declaration,
  ids: Identifier[],
  params: FrameworkParams,
): Promise<Change[]> {
  const { data, previousData } = params;
  const inView = rowsInView(client, declaration.name, params);
  const compared = [...Object.keys(data ?? {}), ...(declaration.can.approve ? ['status'] : [])];

  function seen(id: string): Row | undefined {
    if (previousData && compared.every((source) => source in previousData)) return { ...previousData, id };
    const row = inView.get(id);
    // A row that already has the change may only be showing it ahead of the server.
    const showsChange = row && data && changesOf({ declaration, row, data, action: 'update' }).length === 0;
    return row && !showsChange ? { ...row, ...previousData } : undefined;
  }

  const rows = new Map(ids.map(String).map((id) => [id, seen(id)]));
  const unseen = [...rows.keys()].filter((id) => !rows.get(id));
  if (unseen.length > 0) {
    const fresh = await api.getMany(declaration.name, { ids: unseen }).catch((error: unknown) => {
      throw notChecked(error).error;
    });
    for (const row of fresh.data) rows.set(row.id, { ...row, ...previousData });
  }
  return ids.map(String).map((id) => writeOf(declaration, rows.get(id) ?? { id }, params));
}

/** What react-admin should be told went wrong, or undefined if the row is as it asked. */
function failureOf(write: Change, outcome: Outcome): Error | undefined {
  if (outcome.is === 'done') return undefined;
  if (outcome.is !== 'changed') return outcome.error as Error;
  // Where only pending rows are listed, one that has left may still exist.
  if (outcome.isAsWanted && (outcome.record || !write.declaration.can.approve)) return undefined;
  const reason = translate('writes.skipped', { name: labelOf(write), why: outcome.message });
  return new ApiError('notSent', { reason, status: 409 });
}

export async function writeOne(
  scope: WriteScope,
  declaration: Declaration,
  params: FrameworkParams,
): Promise<{ data: Row; message: string; entryId?: number | undefined }> {
  const [write] = (await writesOf(scope, declaration, [params.id ?? ''], params)) as [Change];
  const outcome = await writerOf(scope).write(write);
  const failure = failureOf(write, outcome);
  if (failure) throw failure;
  const entryId = outcome.is === 'done' ? outcome.entryId : undefined;
  return { data: outcome.record ?? write.row, message: outcome.message, entryId };
}

/** One check serves them all. Every id is tried, and if any fails it rejects with a `ManyWritesError`. */
export async function writeMany(
  scope: WriteScope,
  declaration: Declaration,
  params: FrameworkParams,
): Promise<{ data: Identifier[] }> {
  const writer = writerOf(scope);
  const ids = [...new Set(params.ids)];
  const writes = (await writesOf(scope, declaration, ids, params)).map((write) => ({
    ...write,
    isOneOfMany: true,
  }));
  const findings = await writer.check(writes).catch((error: unknown) => {
    throw notChecked(error).error;
  });

  const failures: unknown[] = [];
  const waiting = findings.entries();
  async function work(): Promise<void> {
    for (const [index, finding] of waiting) {
      const outcome = finding.is === 'ready' ? await writer.send(finding.write) : finding;
      failures[index] = failureOf(writes[index]!, outcome);
    }
  }
  await Promise.all(Array.from({ length: CALLS_AT_A_TIME }, work));
  writer.flush();

  const failed = new Map(ids.flatMap((id, index) => (failures[index] ? [[id, failures[index]]] : [])));
  if (failed.size > 0) throw new ManyWritesError(failed, ids.length);
  return { data: ids };
}
