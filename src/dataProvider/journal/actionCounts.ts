import type { Http } from '../http.ts';
import { count, shape, text } from '../values.ts';
import { rowsOf, withQuery } from './call.ts';

const readCount = shape({ resource: text, action: text, count });
/** How often one action was carried out on one list. */
export type ActionCount = ReturnType<typeof readCount>;

/** ISO instants. `from` is included and `to` is not. */
export interface Period {
  from: string;
  to: string;
  signal?: AbortSignal | undefined;
}

export const countActions = async (
  http: Http,
  { from, to, signal }: Period,
): Promise<{ data: ActionCount[] }> => ({
  data: rowsOf(await http.read(withQuery('/summary', { from, to }), { signal }), readCount),
});
