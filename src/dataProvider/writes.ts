import { calls, endpointOf, type RecordOf, type ResourceName } from './endpoints.ts';
import { hasStatus } from './errors.ts';
import type { Http } from './http.ts';
import { toRow } from './paging.ts';
import { offered, pathWithId, type Id } from './path.ts';
import { toProfileForm, type ProfileChanges } from './profile.ts';
import { user, type Decision, type User } from './records.ts';
import { isObject, object, text, type Json } from './values.ts';

export interface WriteResult<Data> {
  data: Data;
  /** The server's own words, or '' if it sent none. */
  message: string;
}

export interface Writes {
  create<Name extends ResourceName>(
    resource: Name,
    params: { data: Json },
  ): Promise<WriteResult<RecordOf<Name>>>;
  update<Name extends ResourceName>(
    resource: Name,
    params: { id: Id; data: Json; previousData?: Json },
  ): Promise<WriteResult<RecordOf<Name>>>;
  /** A row that is already gone counts as deleted. */
  delete(resource: ResourceName, params: { id: Id }): Promise<WriteResult<{ id: string }>>;
  approve(
    resource: ResourceName,
    params: { id: Id; status: Decision; keepalive?: boolean },
  ): Promise<WriteResult<{ id: string; status: string }>>;
  updateProfile(params: { data: ProfileChanges }): Promise<WriteResult<User | undefined>>;
}

export function createWrites(http: Http): Writes {
  async function save<Name extends ResourceName>(
    resource: Name,
    { id, data, previousData }: { id?: Id; data: Json; previousData?: Json },
  ): Promise<WriteResult<RecordOf<Name>>> {
    const endpoint = endpointOf(resource);
    const { path, body: fields } = offered(id === undefined ? endpoint.create : endpoint.update, resource);
    const body = Object.fromEntries(fields.map((field) => [field, data[field]]));
    const reply = await (id === undefined
      ? http.send('POST', path, { body })
      : http.send('PUT', pathWithId(path, id), { body }));
    const saved = { ...previousData, ...body, _id: id, ...object(reply[endpoint.recordKey ?? 'data']) };
    return { data: toRow(endpoint, saved, http.origin) as RecordOf<Name>, message: text(reply.message) };
  }

  return {
    create: (resource, { data }) => save(resource, { data }),
    update: save,

    async delete(resource, { id }) {
      const path = pathWithId(offered(endpointOf(resource).delete, resource), id);
      const reply = await http.send('DELETE', path).catch((error: unknown): Json => {
        if (hasStatus(error, 404)) return {};
        throw error;
      });
      return { data: { id: String(id) }, message: text(reply.message) };
    },

    async approve(resource, { id, status, keepalive }) {
      const path = pathWithId(offered(endpointOf(resource).approve, resource), id);
      const body = { status: status.toLowerCase() };
      const reply = await http.send('PUT', path, { body, keepalive });
      return { data: { id: String(id), ...body }, message: text(reply.message) };
    },

    async updateProfile({ data }) {
      const reply = await http.send('PUT', calls.updateProfile, { body: toProfileForm(data), isLarge: true });
      return {
        data: isObject(reply.user) ? user(reply.user, http.origin) : undefined,
        message: text(reply.message),
      };
    },
  };
}
