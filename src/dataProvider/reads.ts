import { calls, endpointOf, type RecordOf, type ResourceName } from './endpoints.ts';
import { ApiError } from './errors.ts';
import { phrase } from './messages.ts';
import type { Filter } from './filter.ts';
import type { Http } from './http.ts';
import { createLists, type Abortable, type Lists } from './lists.ts';
import { stamped, toRow } from './rows.ts';
import { offered, pathWithId, type Id } from './path.ts';
import { replies, type Person, type Reply, type Role, type Row } from './records.ts';
import {
  readDashboardStats,
  readUniversityStats,
  type DashboardStats,
  type UniversityStats,
} from './stats.ts';
import { isObject, text, type Json } from './values.ts';

export interface OneParams extends Abortable {
  id: Id;
}

export interface EmbeddedParams extends OneParams {
  /** The row, if it is at hand. It saves reading the list. */
  record?: Row;
}

export interface Reads extends Lists {
  getOne<Name extends ResourceName>(resource: Name, params: OneParams): Promise<{ data: RecordOf<Name> }>;
  /** A row as the server has it now, or undefined if it is no longer listed. */
  reread<Name extends ResourceName>(
    resource: Name,
    params: { record: Row } & Abortable,
  ): Promise<{ data: RecordOf<Name> | undefined }>;
  getReplies(resource: 'forums' | 'alumni-posts', params: EmbeddedParams): Promise<{ data: Reply[] }>;
  getParticipants(resource: 'events', params: EmbeddedParams): Promise<{ data: Person[] }>;
  getVolunteers(resource: 'events', params: EmbeddedParams): Promise<{ data: Person[] }>;
  getStats(role: Role, params?: { university?: string } & Abortable): Promise<{ data: DashboardStats }>;
  getUniversityStats(
    params: OneParams,
  ): Promise<{ data: RecordOf<'universities'> & { stats: UniversityStats } }>;
}

const notFound = (): ApiError => new ApiError('refused', { status: 404, reason: phrase('notFound') });

export function createReads(http: Http): Reads {
  async function readOne(resource: ResourceName, { id, signal }: OneParams): Promise<[Row, Json]> {
    const endpoint = endpointOf(resource);
    const reply = await http.read(pathWithId(offered(endpoint.one, resource), id), { signal });
    // The path shares its prefix with other calls, so a 200 alone does not mean that the record exists.
    const sent = reply[endpoint.recordKey ?? 'data'];
    if (!isObject(sent)) throw notFound();
    return [stamped(toRow(endpoint, sent, http.origin), reply), reply];
  }

  async function embedded<Item>(
    resource: ResourceName,
    field: string,
    params: EmbeddedParams,
  ): Promise<{ data: Item[] }> {
    const record: Row = params.record ?? (await reads.getOne(resource, params)).data;
    return { data: record[field] as Item[] };
  }

  const reads: Reads = {
    ...createLists(http),

    async getOne<Name extends ResourceName>(resource: Name, params: OneParams) {
      const [row] = endpointOf(resource).one
        ? await readOne(resource, params)
        : (await reads.getMany(resource, { ids: [params.id], signal: params.signal })).data;
      if (!row) throw notFound();
      return { data: row as RecordOf<Name> };
    },

    async reread(resource, { record, signal }) {
      const search = text(record[endpointOf(resource).searchBy ?? '']);
      const among = async (filter: Filter) =>
        (await reads.getAll(resource, { filter, signal })).data.find(({ id }) => id === record.id);
      // A server may read a search as a pattern, and then miss the row or fail. Only finding it proves anything.
      const found = search ? await among({ search }).catch(() => undefined) : undefined;
      return { data: found ?? (await among({})) };
    },

    async getReplies(resource, params) {
      const path = endpointOf(resource).replies;
      if (!path) return embedded(resource, 'replies', params);
      const reply = await http.read(pathWithId(path, params.id), { signal: params.signal });
      const sent = reply.replies ?? reply.data;
      if (!Array.isArray(sent)) throw new ApiError('unreadable');
      return { data: replies(sent, http.origin) };
    },

    getParticipants: (resource, params) => embedded(resource, 'participants', params),
    getVolunteers: (resource, params) => embedded(resource, 'volunteers', params),

    async getStats(role, { university, signal } = {}) {
      const query = university && university !== 'all' ? { university } : undefined;
      return { data: readDashboardStats(await http.read(calls.stats[role], { query, signal })) };
    },

    async getUniversityStats(params) {
      const [row, reply] = await readOne('universities', params);
      return { data: { ...(row as RecordOf<'universities'>), stats: readUniversityStats(reply) } };
    },
  };
  return reads;
}
