import type { Http } from '../http.ts';
import { count, shape, text } from '../values.ts';
import { rowsOf, withQuery } from './call.ts';

const readCount = shape({ resource: text, action: text, count });
/** How often one action was carried out on one list. */
type ActionCount = ReturnType<typeof readCount>;

/** ISO instants. `from` is included and `to` is not. */
export interface Period {
  from: string;
  to: string;
  signal?: AbortSignal | undefined;
}

/** `unknown` counts the writes that may or may not have been carried out, which `data` leaves out. */
export async function countActions(
  http: Http,
  { from, to, signal }: Period,
): Promise<{ data: ActionCount[]; unknown: ActionCount[] }> {
  const reply = await http.read(withQuery('/summary', { from, to }), { signal });
  return { data: rowsOf(reply, readCount), unknown: rowsOf({ data: reply.unknown ?? [] }, readCount) };
}
