import { calls, endpointOf, type RecordOf, type ResourceName } from './endpoints.ts';
import { hasStatus, isGone, ManyWritesError } from './errors.ts';
import type { Http, HttpOptions } from './http.ts';
import { toRow } from './rows.ts';
import { offered, pathWithId, toRowPath, type Id } from './path.ts';
import { toProfileForm, type ProfileChanges } from './profile.ts';
import type { Reads } from './reads.ts';
import { user, type Decision, type User } from './records.ts';
import { isObject, object, text, type Json } from './values.ts';

const CALLS_AT_A_TIME = 4;

export interface WriteResult<Data> {
  data: Data;
  /** The server's own words, or '' if it sent none. */
  message: string;
  /** Where there is a journal, the id of the write's entry. */
  entryId?: number | undefined;
}

/** What only the console knows of a write. It goes to the journal, and never to the platform. */
export interface WriteMeta {
  name?: string;
  /** What a row action is called in History. */
  verb?: string | undefined;
  reason?: string | undefined;
  job?:
    { id: string; label: string; plan?: { action: string; resource: string; count: number }[] } | undefined;
  author?: { id?: string | undefined; email?: string | undefined } | undefined;
  /** The id of a colleague's entry that the admin has seen, and overrides. */
  override?: number | undefined;
  /** What no two new rows may share. */
  unique?: string | undefined;
  /** The journal's position when the admin began, for a write without a row to carry it. */
  seen?: number | undefined;
}

interface RowParams {
  id: Id;
  /** The row as the admin saw it. */
  previousData?: Json | undefined;
  meta?: WriteMeta | undefined;
}

export interface Writes {
  create<Name extends ResourceName>(
    resource: Name,
    params: { data: Json; meta?: WriteMeta },
  ): Promise<WriteResult<RecordOf<Name>>>;
  /** On a list whose rows can only be decided, `data.status` is the decision. */
  update<Name extends ResourceName>(
    resource: Name,
    params: RowParams & { data: Json },
  ): Promise<WriteResult<RecordOf<Name>>>;
  /** Tries every id. If any fails, it rejects with a `ManyWritesError`. */
  updateMany(
    resource: ResourceName,
    params: { ids: readonly Id[]; data: Json; meta?: WriteMeta },
  ): Promise<{ data: Id[] }>;
  /** A row that is already gone counts as deleted. */
  delete(resource: ResourceName, params: RowParams): Promise<WriteResult<{ id: string }>>;
  /** Tries every id. If any fails, it rejects with a `ManyWritesError`. */
  deleteMany(
    resource: ResourceName,
    params: { ids: readonly Id[]; meta?: WriteMeta },
  ): Promise<{ data: Id[] }>;
  approve(
    resource: ResourceName,
    params: RowParams & { status: Decision; keepalive?: boolean | undefined },
  ): Promise<WriteResult<{ id: string; status: string }>>;
  /** Makes one of the calls in the endpoint's `actions`. It gives the fields that are known to have changed. */
  perform(resource: ResourceName, params: RowParams & { action: string }): Promise<WriteResult<Json>>;
  updateProfile(params: { data: ProfileChanges }): Promise<WriteResult<User | undefined>>;
}

const pick = (from: Json, fields: readonly string[], convert = (value: unknown) => value): Json =>
  Object.fromEntries(fields.map((field) => [field, convert(from[field])]));

/** A reference is read as an object, and goes back as its id. */
const asSent = (value: unknown): unknown => (isObject(value) && 'id' in value ? value.id || null : value);

const resultOf = <Data>(data: Data, reply: Json): WriteResult<Data> => ({
  data,
  message: text(reply.message),
  ...(typeof reply.journalEntry === 'number' && { entryId: reply.journalEntry }),
});

async function writeEach(ids: readonly Id[], write: (id: Id) => Promise<unknown>): Promise<{ data: Id[] }> {
  const errors = new Map<Id, unknown>();
  const queue = new Set(ids).values();
  const work = async (): Promise<void> => {
    for (const id of queue) await write(id).catch((error: unknown) => errors.set(id, error));
  };
  await Promise.all(Array.from({ length: CALLS_AT_A_TIME }, work));
  if (errors.size === 0) return { data: [...ids] };
  const inOrder = ids.filter((id) => errors.has(id)).map((id) => [id, errors.get(id)] as const);
  throw new ManyWritesError(new Map(inOrder), ids.length);
}

const isInJob = ({ meta }: Partial<RowParams>): boolean => meta?.job !== undefined;

export function createWrites(http: Http, reads: Reads, { hasJournal, studentApproval }: HttpOptions): Writes {
  function contextOf(
    resource: string,
    params: Partial<RowParams>,
    fields: readonly string[],
  ): Json | undefined {
    if (!hasJournal) return undefined;
    const { id, previousData, meta } = params;
    const before = previousData && pick(previousData, fields);
    return {
      ...meta,
      resource,
      id: id?.toString(),
      before,
      seen: previousData?.journalPosition ?? meta?.seen,
    };
  }

  /** The journal keeps what is deleted. Replies that take a call are fetched for it, while they can be. */
  async function copyOf(resource: ResourceName, id: Id, row: Json): Promise<Json> {
    const copy = { ...row, journalPosition: undefined };
    if (!endpointOf(resource).replies) return copy;
    try {
      return { ...copy, replies: (await reads.getReplies(resource as 'alumni-posts', { id })).data };
    } catch (error) {
      if (hasStatus(error, 429)) throw error;
      // A post must not be kept up by its replies.
      return copy;
    }
  }

  async function save<Name extends ResourceName>(
    resource: Name,
    params: Partial<RowParams> & { data: Json },
  ): Promise<WriteResult<RecordOf<Name>>> {
    const { id, data, previousData } = params;
    const endpoint = endpointOf(resource);
    const { path, body: fields } = offered(id === undefined ? endpoint.create : endpoint.update, resource);
    const body = pick({ ...previousData, ...data }, fields, asSent);
    const call = { body, isInJob: isInJob(params), context: contextOf(resource, params, fields) };
    const reply = await (id === undefined
      ? http.send('POST', path, call)
      : http.send('PUT', pathWithId(path, id), call));
    const saved = { ...previousData, ...body, _id: id, ...object(reply[endpoint.recordKey ?? 'data']) };
    const row = toRow(endpoint, saved, http.origin);
    if (hasJournal) row.journalPosition = previousData?.journalPosition;
    return resultOf(row as RecordOf<Name>, reply);
  }

  const writes: Writes = {
    create: (resource, { data, meta }) => save(resource, { data, meta }),

    async update<Name extends ResourceName>(resource: Name, params: RowParams & { data: Json }) {
      const status = text(params.data.status).toLowerCase();
      if (endpointOf(resource).update || (status !== 'approved' && status !== 'rejected')) {
        return save(resource, params);
      }
      const decided = await writes.approve(resource, { ...params, status });
      return { ...decided, data: { ...params.previousData, ...decided.data } as RecordOf<Name> };
    },

    async updateMany(resource, { ids, data, meta }) {
      // An update sends all of its fields, so those that are not given have to be read.
      const isPartial = endpointOf(resource).update?.body.some((field) => !(field in data));
      const rows = isPartial ? (await reads.getMany(resource, { ids })).data : [];
      const byId = new Map<string, Json>(rows.map((row) => [row.id, row]));
      return writeEach(ids, (id) =>
        writes.update(resource, { id, data, previousData: byId.get(String(id)), meta }),
      );
    },

    async delete(resource, params) {
      const { id, previousData } = params;
      const path = pathWithId(offered(endpointOf(resource).delete, resource), id);
      const context = contextOf(resource, params, ['status']);
      const body = context && previousData && { copy: await copyOf(resource, id, previousData) };
      const reply = await http
        .send('DELETE', path, { body, context, isInJob: isInJob(params) })
        .catch((error: unknown): Json => {
          if (isGone(error)) return {};
          throw error;
        });
      return resultOf({ id: String(id) }, reply);
    },

    deleteMany: (resource, { ids, meta }) => writeEach(ids, (id) => writes.delete(resource, { id, meta })),

    async approve(resource, params) {
      const { id, status, keepalive } = params;
      const call =
        resource === 'students' && studentApproval
          ? toRowPath(studentApproval)
          : endpointOf(resource).approve;
      const path = pathWithId(offered(call, resource), id);
      const body = { status: status.toLowerCase() };
      const reply = await http.send('PUT', path, {
        body,
        keepalive,
        isInJob: isInJob(params),
        context: contextOf(resource, params, ['status']),
      });
      return resultOf({ id: String(id), ...body }, reply);
    },

    async perform(resource, params) {
      const { id, action } = params;
      const endpoint = endpointOf(resource);
      const { method = 'PUT', path, body } = offered(endpoint.actions?.[action], resource);
      const context = contextOf(resource, params, Object.keys(body ?? {}));
      const reply = await http.send(method, pathWithId(path, id), {
        body,
        context,
        isInJob: isInJob(params),
      });
      return resultOf({ ...body, id: String(id) }, reply);
    },

    async updateProfile({ data }) {
      const reply = await http.send('PUT', calls.updateProfile, { body: toProfileForm(data), isLarge: true });
      return {
        data: isObject(reply.user) ? user(reply.user, http.origin) : undefined,
        message: text(reply.message),
      };
    },
  };
  return writes;
}
