import type { Row } from './records.ts';
import type { Json } from './values.ts';

/** One field of some rows: each value once, and for each row the place of its own. */
type Column = [field: string, values: unknown[], places: Uint32Array];

/** Rows with the same fields, in a form that passes between threads faster than they or their JSON would. */
export type Columns = Column[];

function toColumn(rows: Row[], field: string): Column {
  const values: unknown[] = [];
  const placeOfPlain = new Map<unknown, number>();
  const placeOfNested = new Map<unknown, number>();
  const places = new Uint32Array(rows.length);
  rows.forEach(({ [field]: value }, at) => {
    const isNested = typeof value === 'object' && value !== null;
    const [known, key] = isNested ? [placeOfNested, JSON.stringify(value)] : [placeOfPlain, value];
    let place = known.get(key);
    if (place === undefined) known.set(key, (place = values.push(value) - 1));
    places[at] = place;
  });
  return [field, values, places];
}

export const toColumns = (rows: Row[]): Columns =>
  Object.keys(rows[0] ?? {}).map((field) => toColumn(rows, field));

/** Equal values, such as a university or an author, are then one object that their rows share. */
export function fromColumns(columns: Columns): Row[] {
  const blank: Json = Object.fromEntries(columns.map(([field]) => [field, null]));
  const rows = Array.from({ length: columns[0]?.[2].length ?? 0 }, () => ({ ...blank }));
  for (const [field, values, places] of columns) {
    for (let at = 0; at < rows.length; at++) rows[at]![field] = values[places[at]!];
  }
  return rows as Row[];
}
