import { endpointOf } from '../../src/dataProvider/endpoints.ts';
import { isServerId } from '../../src/dataProvider/records.ts';
import { number, object, type Json } from '../../src/dataProvider/values.ts';
import type { ResourceName, Row } from '../../src/providers.ts';
import type { Connection } from './connection.ts';
import { checkFilter, checkSearch, type KeyResult, type ReadRows } from './filters.ts';
import { explain, fails, untested, works, type Outcome } from './finding.ts';

export interface Sample {
  rows: Row[];
  total: number;
  /** As the server sent it. */
  reply: Json;
}

const SAMPLE_PAGE = { page: 1, perPage: 100 };
const AUTHOR_KEYS = ['createdBy', 'author', 'user', 'userId', 'reportedBy', 'email'];

export async function readSample({ data, lastReply }: Connection, name: ResourceName): Promise<Sample> {
  const { data: rows, total } = await data.getList(name, { pagination: SAMPLE_PAGE });
  return { rows, total, reply: lastReply() };
}

export async function checkList(
  connection: Connection,
  name: ResourceName,
  sample: Sample,
): Promise<Outcome> {
  const { rows, total } = sample;
  if (rows.length === 0) {
    return total > 0
      ? fails(`counts ${total} rows, but page 1 has none`)
      : untested('it answers, but has no rows');
  }

  const { searchBy, filters = [] } = endpointOf(name);
  const read: ReadRows = async (filter) =>
    (await connection.data.getList(name, { filter, pagination: SAMPLE_PAGE })).data;
  const tests: [key: string, test: () => Promise<KeyResult>][] = [
    ['paging', () => checkPaging(connection, name, sample)],
  ];
  if (searchBy) tests.push(['search', () => checkSearch(read, rows, searchBy)]);
  for (const key of filters) tests.push([key, () => checkFilter(read, rows, key)]);

  const problems = [idProblem(name, rows), anonymityProblem(name, sample.reply)].filter(Boolean);
  const undecided: string[] = [];
  for (const [key, test] of tests) {
    const result = await test().catch((error: Error) => ({ problem: `${key}: ${explain(error)}` }));
    if (result === 'undecided') undecided.push(key);
    else if (result !== 'works') problems.push(result.problem);
  }

  if (problems.length > 0) return fails(problems.join('; '));
  const notes = [
    `${total} ${total === 1 ? 'row' : 'rows'}`,
    sentTotal(sample.reply) === null && 'no paging, so it is read as one page',
    undecided.length > 0 && `too few different rows to test ${undecided.join(', ')}`,
  ];
  return works(notes.filter(Boolean).join('; '));
}

function sentRows(name: ResourceName, reply: Json): Json[] {
  const rows = [reply.data, reply[endpointOf(name).rowsKey ?? 'data']].find((value) => Array.isArray(value));
  return rows?.map(object) ?? [];
}

function sentTotal(reply: Json): number | null {
  const { totalItems, total } = { ...reply, ...object(reply.pagination) };
  return number(totalItems) ?? number(total);
}

/** Reads the first two pages of one row each. */
async function checkPaging(
  { data, lastReply }: Connection,
  name: ResourceName,
  sample: Sample,
): Promise<KeyResult> {
  if (sample.total < 2) return 'undecided';
  const readPage = async (page: number): Promise<Json[]> => {
    await data.getList(name, { pagination: { page, perPage: 1 } });
    return sentRows(name, lastReply());
  };

  const first = await readPage(1);
  if (sentTotal(sample.reply) === null) {
    const isCut = first.length < sample.rows.length;
    return isCut ? { problem: 'paging shape: it obeys limit but sends no totalItems or total' } : 'works';
  }
  if (sentTotal(lastReply()) !== sentTotal(sample.reply)) {
    return { problem: 'paging shape: the total changes with limit, so it does not count the whole list' };
  }
  // A server with a page size of its own cannot be asked for one row, and the provider copes with that.
  if (first.length > 1) return 'works';

  const second = await readPage(2);
  if (second.length === 0) return { problem: 'paging: page 2 is empty, though there are more rows' };
  return JSON.stringify(second) === JSON.stringify(first) ? { problem: 'ignores page' } : 'works';
}

/** Ids matter only where a row can be acted on. */
function idProblem(name: ResourceName, rows: Row[]): string | undefined {
  const { update, approve, delete: remove } = endpointOf(name);
  if (!update && !approve && !remove) return undefined;
  const missing = rows.filter(({ id }) => !isServerId(id)).length;
  if (missing > 0) return `missing ids: ${missing} of ${rows.length} rows have no _id`;
  return new Set(rows.map(({ id }) => id)).size < rows.length ? 'several rows share one _id' : undefined;
}

function anonymityProblem(name: ResourceName, reply: Json): string | undefined {
  if (name !== 'anonymous-reports') return undefined;
  const rows = sentRows(name, reply);
  const key = AUTHOR_KEYS.find((candidate) => rows.some((row) => row[candidate]));
  return key && `an anonymous report names its author in ${key}, which any admin's browser can read`;
}
