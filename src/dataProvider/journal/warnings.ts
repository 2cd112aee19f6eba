import type { Http } from '../http.ts';
import { asWholeList, rowsOf, withId, withQuery, type Calls } from './call.ts';
import { readEntry, type Entry } from './entries.ts';

export type Warning = Pick<Entry, 'id' | 'at' | 'admin' | 'reason'>;

function readWarning(sent: unknown): Warning {
  const { recordId, at, admin, reason } = readEntry(sent, '');
  return { id: recordId, at, admin, reason };
}

/** Those that stand, newest first. Filter by `person`: an id, an email or both. */
export const warnings = (http: Http): Calls => ({
  getList: async ({ filter = {}, signal }) =>
    asWholeList(rowsOf(await http.read(withQuery('/warnings', filter), { signal }), readWarning)),
  /** Takes `{ key, person: { id?, email? }, name, reason }`. */
  create: async ({ data }) => ({
    data: readWarning((await http.send('POST', '/warnings', { body: data })).data),
  }),
  /** Withdraws it. It stays in History. */
  delete: async ({ id }) => ({
    data: readWarning((await http.send('PUT', withId('/warnings/{id}/withdrawn', id), { body: {} })).data),
  }),
});
