import { endpoints } from '../endpoints.ts';
import type { Http } from '../http.ts';
import { isAllowed } from '../permissions.ts';
import type { Role } from '../records.ts';
import { list, reference, text } from '../values.ts';
import { asWholeList, rowsOf, withId, type Calls } from './call.ts';

export const MAX_READY_REASONS = 12;

const readReasons = reference({ reasons: list(text) });
/** A campus's own reasons for one occasion, which is its id. */
export type ReadyReasons = ReturnType<typeof readReasons>;

/** All that a role gives reasons for: `students.rejected`, `forums.delete` and so on, and `warning`. */
export const occasionsOf = (role: Role): string[] => [
  ...Object.keys(endpoints).flatMap((name) => [
    ...(isAllowed(role, name, 'approve') ? [`${name}.rejected`] : []),
    ...(isAllowed(role, name, 'delete') ? [`${name}.delete`] : []),
  ]),
  ...(role === 'collegeAdmin' ? ['warning'] : []),
];

/** Only the occasions that the campus has edited. `update` takes `{ reasons, was? }`, with null for the usual ones. */
export const readyReasons = (http: Http): Calls => ({
  getList: async ({ signal }) =>
    asWholeList(rowsOf(await http.read('/ready-reasons', { signal }), readReasons)),
  update: async ({ id, data }) => ({
    data: readReasons((await http.send('PUT', withId('/ready-reasons/{id}', id), { body: data })).data, ''),
  }),
});
