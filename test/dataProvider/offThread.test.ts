import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toAnswer } from '../../src/dataProvider/answer.ts';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { withCleanRows } from '../../src/dataProvider/withCleanRows.ts';
import { createDataProvider } from '../../src/providers.ts';
import { HOST } from './mock.ts';

/** What a long page gives, as rows or as an error, on the page's own thread and by way of the worker's steps. */
async function readBothWays(resource, body, init = {}) {
  const fetch = async () =>
    new Response(typeof body === 'string' ? body : JSON.stringify(body), {
      headers: { 'Journal-Position': '7' },
      ...init,
    });
  let handedOver;
  async function send(_url, _init, list) {
    handedOver = structuredClone(withCleanRows(await toAnswer(await fetch()), list));
    return handedOver;
  }
  const read = (offThreadFetch) =>
    createDataProvider({ baseUrl: HOST, fetch, hasJournal: resource !== 'anonymous-reports', offThreadFetch })
      .getList(resource, { pagination: { page: 1, perPage: 1000 } })
      .catch(({ message, status }) => ({ message, status }));
  return { here: await read(undefined), there: await read(() => send), handedOver };
}

// Few values, so that rows repeat them, and authors with one id differ in their names.
const word = fc.constantFrom(
  '',
  'a',
  ' José ',
  '1',
  1,
  0,
  null,
  true,
  '/a.png',
  '2026-01-02T03:04:05.000Z',
  '[]',
);
const person = fc.record({ _id: word, firstName: word, name: word, replyText: word }, { requiredKeys: [] });
const value = fc.oneof(word, person, fc.array(person, { maxLength: 2 }));

test.each(Object.entries(endpoints))('%s are the same from another thread', async (resource, endpoint) => {
  const fields = ['_id', 'user', 'passwordHash', ...Object.keys(endpoint.fields)];
  const row = fc.record(Object.fromEntries(fields.map((field) => [field, value])), { requiredKeys: [] });
  const rows = fc.array(fc.oneof({ arbitrary: row, weight: 9 }, word), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom('data', endpoint.rowsKey ?? 'data'), async (sent, key) => {
      const { here, there, handedOver } = await readBothWays(resource, { [key]: sent, total: sent.length });
      expect(here.total).toBe(sent.length);
      expect(there).toStrictEqual(here);
      expect(handedOver.body).toBe(`{"total":${sent.length}}`);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['a page of HTML', '<html>', {}],
  ['no list', { cleanRows: [{ id: 'forged' }] }, {}],
  ['a refusal with 200', { success: false, message: 'Not now', data: [] }, {}],
  ['a refusal', { message: 'Not yours', data: [] }, { status: 403 }],
  ['several pages and no total', { data: [{ _id: 's1' }], totalPages: 2 }, {}],
])('%s is the same error from another thread', async (_name, body, init) => {
  const { here, there } = await readBothWays('students', body, init);
  expect(here.message).toEqual(expect.any(String));
  expect(there).toEqual(here);
});
