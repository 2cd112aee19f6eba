import { WordedError } from '../errors.ts';
import type { Http } from '../http.ts';
import { phrase } from '../messages.ts';
import { MAX_ROWS } from '../readAll.ts';
import { count, object } from '../values.ts';
import { asWholeList, rowsOf, withId, withQuery, type Calls, type Params } from './call.ts';
import { readWithCopy } from './copies.ts';
import { colleague, readJob, readLine, type Colleague, type Line } from './entries.ts';

const LONGEST_PAGE = 1000;

export interface HistoryMeta {
  /** The journal stops counting far past the page, and the total is then a lower bound. */
  totalIsExact: boolean;
}

/** Filters: `search`, `admin`, `resource`, `action`, `from` and `to` (instants), `job`, `recordId` and `person`. */
export function history(http: Http): Calls {
  async function getList({
    filter: { search, ...filter } = {},
    pagination: { page, perPage } = { page: 1, perPage: 25 },
    signal,
  }: Params): Promise<{ data: Line[]; total: number; meta: HistoryMeta }> {
    const query = { ...filter, q: search, page, limit: perPage };
    const reply = await http.read(withQuery('/history', query), { signal });
    return {
      data: rowsOf(reply, readLine),
      total: count(reply.total),
      meta: { totalIsExact: reply.totalIsExact !== false },
    };
  }

  return {
    getList,

    /** Every entry, with a job's rows in place of its line. New entries can repeat a row, but never hide one. */
    async getAll({ filter, signal, onProgress }) {
      const read = (page: number, perPage: number): ReturnType<typeof getList> =>
        getList({ filter: { ...filter, flat: 'true' }, pagination: { page, perPage }, signal });
      if ((await read(MAX_ROWS + 1, 1)).data.length > 0) {
        throw new WordedError(phrase('journal.tooManyEntries', { limit: MAX_ROWS }));
      }
      const entries = new Map<string, Line>();
      for (let page = 1; ; page++) {
        const { data, total } = await read(page, LONGEST_PAGE);
        for (const entry of data) entries.set(entry.id, entry);
        onProgress?.({ read: entries.size, total });
        if (page * LONGEST_PAGE >= total) return { data: [...entries.values()] };
      }
    },

    ...recordWithReason(http, '/entries/{id}', readWithCopy),
  };
}

export const historyJobs = (http: Http): Calls => recordWithReason(http, '/jobs/{id}', readJob);

/** A late reason is the only change that an entry or a job takes. */
const recordWithReason = (
  http: Http,
  path: string,
  read: (sent: unknown, origin: string) => object,
): Calls => ({
  getOne: async ({ id, signal }) => ({
    data: read((await http.read(withId(path, id), { signal })).data, ''),
  }),
  async update({ id, data }) {
    const reply = await http.send('PUT', withId(`${path}/reason`, id), { body: { reason: data?.reason } });
    return { data: read(reply.data, '') };
  },
});

/** Why an admin has gone: their account was rejected, they are of another campus, or a colleague marked them. */
export type Gone = 'rejected' | 'moved' | 'marked';

const readStanding = (sent: unknown, origin: string): Colleague & { gone?: Gone } => {
  const { gone } = object(sent) as { gone?: Gone };
  return { ...colleague(sent, origin), ...(gone && { gone }) };
};

/** The admins who can own a case, the caller among them. The filter `withGone` adds those who have gone. */
export const colleagues = (http: Http): Calls => ({
  async getList({ filter, signal }) {
    const all = rowsOf(await http.read('/admins', { signal }), readStanding);
    return asWholeList(all.filter(({ gone }) => !gone || filter?.withGone));
  },
  /** Marks a colleague as gone, and takes `{ reason? }`. */
  update: async ({ id, data = {} }) => ({
    data: readStanding((await http.send('PUT', withId('/admins/{id}/gone', id), { body: data })).data, ''),
  }),
});
