import type { Http } from '../http.ts';
import { count, instant, reference, text } from '../values.ts';
import { rowsOf, withId, withQuery, type Calls } from './call.ts';
import { colleague } from './entries.ts';

export const MAX_NOTE_LENGTH = 10_000;

export const readNote = reference({
  at: instant,
  admin: colleague,
  text,
  /** What it is on: `cases` and a case's id, or a record. */
  resource: text,
  recordId: text,
  withdrawnAt: instant,
  /** Of a search's result: the case that it belongs to, or empty. */
  caseId: text,
});
export type Note = ReturnType<typeof readNote>;

/** Filter by `resource` and `recordId` for all of a record's notes, or by `search` for a page of the newest. */
export const notes = (http: Http): Calls => ({
  async getList({ filter: { search, ...filter } = {}, pagination, signal }) {
    const paging = search ? { q: search, page: pagination?.page, limit: pagination?.perPage } : {};
    const reply = await http.read(withQuery('/notes', { ...filter, ...paging }), { signal });
    const data = rowsOf(reply, readNote);
    return { data, total: count(reply.total ?? data.length) };
  },
  create: async ({ data }) => ({
    data: readNote((await http.send('POST', '/notes', { body: data })).data, ''),
  }),
  /** Withdraws one's own note, which stays. */
  delete: async ({ id }) => ({
    data: readNote((await http.send('PUT', withId('/notes/{id}/withdrawn', id), { body: {} })).data, ''),
  }),
});
