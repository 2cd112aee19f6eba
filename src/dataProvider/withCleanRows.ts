import { parseObject, type Answer, type ListAsked } from './answer.ts';
import { toColumns } from './columns.ts';
import { endpointOf } from './endpoints.ts';
import { rowsIn } from './rows.ts';

/** Takes a list's rows out of the body, and cleans them. Any other answer is left for the page to explain. */
export function withCleanRows(answer: Answer, { resource, origin }: ListAsked): Answer {
  const endpoint = endpointOf(resource);
  const reply = answer.ok ? parseObject(answer.body) : undefined;
  const rows = reply && reply.success !== false && rowsIn(reply, endpoint, origin);
  if (!rows) return answer;
  const rest = { ...reply, data: undefined, [endpoint.rowsKey ?? 'data']: undefined };
  return { ...answer, body: JSON.stringify(rest), rows: toColumns(rows) };
}
