import type { Endpoint } from './endpoints.ts';
import type { Row } from './records.ts';
import { makeKey } from './rowKeys.ts';
import { idOf, isObject, object, shape, type Json, type Reader } from './values.ts';

function rowReader({ fields, reshape }: Endpoint): Reader<Row> {
  const readFields = shape(fields);
  return (sent, origin) => {
    const source = reshape?.(object(sent)) ?? sent;
    const row = readFields(source, origin);
    row.id = (isObject(source) && idOf(source)) || makeKey(row);
    return row as Row;
  };
}

export const toRow = (endpoint: Endpoint, sent: unknown, origin: string): Row =>
  rowReader(endpoint)(sent, origin);

/** The clean rows of a list's reply, if it has a list of them. */
export function rowsIn(reply: Json, endpoint: Endpoint, origin: string): Row[] | undefined {
  const readRow = rowReader(endpoint);
  const sent = [reply.data, reply[endpoint.rowsKey ?? 'data']].find((rows) => Array.isArray(rows));
  return sent?.map((row) => readRow(row, origin));
}

/** Where there is a journal, a row says when it was read, so that a write on it can be told from a later one. */
export function stamped(row: Row, { journalPosition }: Json): Row {
  if (journalPosition !== undefined) row.journalPosition = journalPosition;
  return row;
}
