import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toAnswer } from '../../src/dataProvider/answer.ts';
import { sharedKeyOf } from '../../src/dataProvider/rowKeys.ts';
import { createDataProvider } from '../../src/providers.ts';
import { createFakeApi, json, students } from '../support/fakeApi.ts';
import { providerWith } from './mock.ts';

const rows = students(10);
const ids = (list) => list.map((row) => row.id ?? row._id);

function served(count, cap) {
  const server = createFakeApi({ rows: { students: students(count) }, cap });
  return { server, api: createDataProvider({ fetch: server.fetch, retryDelaysMs: [] }) };
}

describe('getList', () => {
  test.each([
    ['students', { data: rows, pagination: { totalItems: 25, currentPage: 1, totalPages: 3 } }],
    ['students', { data: rows, pagination: { total: 25, count: 10, currentPage: 1, totalPages: 3 } }],
    ['students', { data: rows, totalItems: 25, currentPage: 1, totalPages: 3 }],
    ['students', { data: rows, total: '25', currentPage: '1', totalPages: '3' }],
    ['students', { data: rows, total: 25, totalPages: 0 }],
    ['rides', { rides: rows, totalItems: 25, totalPages: 3 }],
    ['college-admins', { collegeAdmins: rows, pagination: { total: 25, totalPages: 3 } }],
    ['universities', { universities: rows, pagination: { totalItems: 25, totalPages: 3 } }],
  ])('reads paging shape %#', async (resource, reply) => {
    const { api, calls } = providerWith(reply);
    const { data, total, meta } = await api.getList(resource);
    expect([ids(data), total, meta.totalPages, calls().length]).toEqual([ids(rows), 25, 3, 1]);
  });

  test('an empty list has one page', async () => {
    const { api } = providerWith({ data: [], pagination: { totalItems: 0, totalPages: 0 } });
    expect(await api.getList('students')).toEqual({ data: [], total: 0, meta: { totalPages: 1 } });
  });

  test('a list without paging is one whole page', async () => {
    const { api } = providerWith({ data: students(23) });
    expect(await api.getList('students')).toMatchObject({
      data: { length: 23 },
      total: 23,
      meta: { totalPages: 1 },
    });
    expect((await api.getList('students', { pagination: { page: 2, perPage: 10 } })).data).toEqual([]);
  });

  test.each([{}, { message: 'ok' }, { data: null }, { data: {} }, { rides: [] }])(
    '%j is not an empty list',
    async (body) => {
      await expect(providerWith({ body }).api.getList('students')).rejects.toMatchObject({
        fault: 'unreadable',
      });
    },
  );

  test('gives the page asked for, whatever the server caps the limit to', async () => {
    const number = (max) => fc.integer({ min: 1, max });
    await fc.assert(
      fc.asyncProperty(fc.nat(130), number(60), number(6), number(100), async (count, cap, page, perPage) => {
        const { data, total } = await served(count, cap).api.getList('students', {
          pagination: { page, perPage },
        });
        expect([ids(data), total]).toEqual([
          ids(students(count).slice((page - 1) * perPage, page * perPage)),
          count,
        ]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('getAll', () => {
  test('reads every page of a capped list, and reports progress', async () => {
    const seen = [];
    const { data } = await served(95, 40).api.getAll('students', {
      onProgress: ({ read }) => seen.push(read),
    });
    expect([ids(data), seen]).toEqual([ids(students(95)), [40, 80, 95]]);
  });

  test.each([
    ['a row leaves', (list) => list.shift()],
    ['a row comes', (list) => list.unshift({ _id: 'late' })],
    ['a row comes and another leaves', (list) => list.unshift({ _id: 'late' }) && list.pop()],
  ])('reads again when %s between two pages', async (_name, shift) => {
    const { api, server } = served(95, 40);
    server.on(/page=2/, (_call, next) => (shift(server.rows.students), next()), 1);
    expect(ids((await api.getAll('students')).data)).toEqual(ids(server.rows.students));
  });

  test('gives up after three reads of a list that keeps changing', async () => {
    const { api, server } = served(95, 40);
    server.on(/page=2/, (_call, next) => (server.rows.students.shift(), next()));
    await expect(api.getAll('students')).rejects.toThrow('still changing');
    expect(server.calls.filter(({ query }) => query.page === '1')).toHaveLength(3);
  });

  test('refuses more than 50,000 rows after one call', async () => {
    const { api, calls } = providerWith({ data: rows, total: 50_001 });
    await expect(api.getAll('students')).rejects.toThrow('Narrow the search or filters');
    expect(calls()).toHaveLength(1);
  });

  test('fails as a whole when one page does', async () => {
    const { api, server } = served(95, 40);
    server.on(/page=3/, () => json({ message: 'Page three is down' }, 500));
    await expect(api.getAll('students')).rejects.toThrow('Page three is down');
  });

  test('stops asking when it is cancelled', async () => {
    const { api, server } = served(400, 10);
    const controller = new AbortController();
    const read = api.getAll('students', { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(read).rejects.toMatchObject({ name: 'AbortError' });
    expect(server.calls).toHaveLength(1);
  });
});

test('identical reports are all listed, across pages too, and keep their keys when others arrive', async () => {
  const reports = Array(5).fill({ title: 'Same' });
  const server = createFakeApi({ rows: { 'anonymous-reports': reports }, cap: 2 });
  const api = createDataProvider({ fetch: server.fetch });
  const keys = ids((await api.getAll('anonymous-reports')).data);
  expect([new Set(keys).size, new Set(keys.map(sharedKeyOf)).size]).toEqual([5, 1]);
  expect(ids((await api.getList('anonymous-reports')).data)).toEqual(keys);
  reports.unshift({ title: 'Newer' });
  expect(ids((await api.getAll('anonymous-reports')).data).slice(1)).toEqual(keys);
});

test.each([
  ['misses', () => json({ data: [], total: 0 })],
  ['fails', () => json({ message: 'Invalid regular expression' }, 500)],
])('reread reads the list when a search for the row %s', async (_name, answer) => {
  const { api, server } = served(3, 40);
  server.on(/search=/, answer);
  const reread = async (id) => (await api.reread('students', { record: { id, email: 'a+b@x' } })).data?.id;
  expect([await reread('s2'), await reread('gone')]).toEqual(['s2', undefined]);
});

test('long pages go off the page’s thread when that is on offer, and a page in view never does', async () => {
  const server = createFakeApi({ rows: { students: students(1200) }, cap: 1000 });
  const offThread = [];
  async function send(url, init) {
    offThread.push(new URL(url, 'http://campus.example').searchParams.get('limit'));
    return toAnswer(await server.fetch(url, init));
  }
  const api = createDataProvider({ fetch: server.fetch, offThreadFetch: () => send });
  await api.getList('students');
  expect((await api.getAll('students')).data).toHaveLength(1200);
  expect(offThread).toEqual(['1000', '1000']);
});
