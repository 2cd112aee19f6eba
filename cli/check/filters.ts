import { isObject, lowerCase, text } from '../../src/dataProvider/values.ts';
import type { Filter, Row } from '../../src/providers.ts';

export type ReadRows = (filter: Filter) => Promise<Row[]>;

/** What is wrong with a query key, if anything, or that these rows cannot tell. */
export type KeyResult = { problem: string } | 'works' | 'undecided';

const NO_SUCH_TEXT = 'zqxjkvzqxjkv';

export async function checkSearch(read: ReadRows, rows: Row[], field: string): Promise<KeyResult> {
  if ((await read({ search: NO_SUCH_TEXT })).length > 0) return { problem: 'ignores search' };

  // A server may read the search as a pattern, which is not what is tested here.
  const search = rows.map((row) => text(row[field])).find((value) => /^[\p{L}\d @.,:'-]+$/u.test(value));
  if (search === undefined) return 'undecided';
  return (await read({ search })).length > 0
    ? 'works'
    : { problem: `search does not find a row by its ${field}` };
}

/** Filters by a value that some of the rows match and others do not, so that an ignored key shows. */
export async function checkFilter(read: ReadRows, rows: Row[], key: string): Promise<KeyResult> {
  const value = rows
    .map((row) => valueOf(row, key))
    // The provider leaves "all" out of a request, and some servers take a price of 0 for none.
    .filter((candidate) => !['', 'all', '0'].includes(candidate))
    .find((candidate) => rows.some((row) => contradicts(row, key, candidate)));
  if (value === undefined) return 'undecided';

  const found = await read({ [key]: value });
  if (found.length === 0) return { problem: `the ${key} filter finds nothing for a value that a row has` };
  return found.some((row) => contradicts(row, key, value))
    ? { problem: `ignores the ${key} filter` }
    : 'works';
}

function valueOf(row: Row, key: string): string {
  const value = key === 'maxPrice' ? row.price : row[key];
  return text(isObject(value) ? value.universityName : value);
}

/** A server may match a part of the text, in any letter case. */
function contradicts(row: Row, key: string, wanted: string): boolean {
  const value = valueOf(row, key);
  if (value === '') return false;
  return key === 'maxPrice' ? Number(value) > Number(wanted) : !lowerCase(value).includes(lowerCase(wanted));
}
