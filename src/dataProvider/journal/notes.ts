import type { Http } from '../http.ts';
import { instant, reference, text } from '../values.ts';
import { asWholeList, rowsOf, withQuery, type Calls } from './call.ts';
import { colleague } from './entries.ts';

export const MAX_NOTE_LENGTH = 10_000;

const readNote = reference({ at: instant, admin: colleague, text });
export type Note = ReturnType<typeof readNote>;

/** A note belongs to a `resource` and a `recordId`, which are also its filters. */
export const notes = (http: Http): Calls => ({
  getList: async ({ filter = {}, signal }) =>
    asWholeList(rowsOf(await http.read(withQuery('/notes', filter), { signal }), readNote)),
  create: async ({ data }) => ({
    data: readNote((await http.send('POST', '/notes', { body: data })).data, ''),
  }),
});
