import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { sortedSlice } from '../../src/dataProvider/sort.ts';
import { createDataProvider } from '../../src/providers.ts';
import { createFakeApi, students, times } from '../support/fakeApi.ts';

function served(rows, cap = 1000) {
  const server = createFakeApi({ rows, cap });
  const api = createDataProvider({ fetch: server.fetch, retryDelaysMs: [] });
  const reads = () => server.calls.filter(({ method }) => method === 'GET').length;
  const ids = async (resource, params) => (await api.getList(resource, params)).data.map(({ id }) => id);
  return { server, api, reads, ids };
}

afterEach(() => vi.unstubAllEnvs());

describe('sorting', () => {
  const descending = (page) => ({
    sort: { field: 'email', order: 'DESC' },
    pagination: { page, perPage: 2 },
  });

  test.each(['ASC', 'DESC'])('by id %s is one call, in the API’s order', async (order) => {
    const { ids, server } = served({ students: students(3).reverse() });
    expect(await ids('students', { sort: { field: 'id', order } })).toEqual(['s3', 's2', 's1']);
    expect(server.calls.map(({ query }) => query)).toEqual([{ page: '1', limit: '10' }]);
  });

  test('later pages come from the same read, and asking again refreshes', async () => {
    const { ids, reads, server } = served({ students: students(5) });
    expect(await ids('students', descending(1))).toEqual(['s5', 's4']);
    server.rows.students.pop();
    expect([await ids('students', descending(2)), reads()]).toEqual([['s3', 's2'], 1]);
    expect([await ids('students', descending(2)), reads()]).toEqual([['s2', 's1'], 2]);
    server.rows.students.pop();
    expect(await ids('students', descending(1))).toEqual(['s3', 's2']);
  });

  test('a read after a write sees it', async () => {
    const { ids, api } = served({ students: students(5) });
    await ids('students', descending(1));
    await api.delete('students', { id: 's3' });
    expect(await ids('students', descending(2))).toEqual(['s2', 's1']);
  });

  test.each([
    ['price', 'ASC', 'cab'],
    ['price', 'DESC', 'acb'],
    ['title', 'ASC', 'bca'],
    ['createdBy', 'ASC', 'bac'],
    ['createdBy.firstName', 'DESC', 'abc'],
  ])('by %s %s', async (field, order, expected) => {
    const marketplace = [
      { _id: 'a', title: 'lamp 10', price: 100, createdBy: { _id: '1', firstName: 'Zoe' } },
      { _id: 'b', title: 'Étui', createdBy: { _id: '2', firstName: 'Ann' } },
      { _id: 'c', title: 'Lamp 9', price: 9 },
    ];
    expect((await served({ marketplace }).ids('marketplace', { sort: { field, order } })).join('')).toBe(
      expected,
    );
  });

  test('any slice is that of a stable sort', async () => {
    const sort = { field: 'n', order: 'ASC' };
    const check = async (numbers, start, length) => {
      const rows = numbers.map((n, id) => ({ id, n }));
      const expected = rows.toSorted((a, b) => a.n - b.n).slice(start, start + length);
      const slice = await sortedSlice(rows, { sort }, start, start + length);
      expect(slice.map(({ id }) => id).join()).toBe(expected.map(({ id }) => id).join());
    };
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(9), { maxLength: 60, size: 'max' }), fc.nat(70), fc.nat(70), check),
      { seed: 3 },
    );
    await check(
      times(12_000, (n) => (n * 7919) % 1000),
      3,
      12_000,
    );
  });
});

describe('filters that the API lacks', () => {
  test('are applied here, to a page and to all rows, and never sent', async () => {
    const { api, ids, server } = served(
      { students: students(6).map((row, n) => ({ ...row, year: (n % 3) + 1 })) },
      2,
    );
    const filter = { year: '1', department: 'Physics', q: 'north' };
    expect(await ids('students', { filter })).toEqual(['s1']);
    expect((await api.getAll('students', { filter: { year: [1, 2] } })).data).toHaveLength(4);
    const keys = new Set(server.calls.flatMap(({ query }) => Object.keys(query)));
    expect([...keys]).toEqual(['page', 'limit', 'search', 'department']);
  });

  test('a range of days takes in the whole of both, in the admin’s zone, and a report’s day as written', async () => {
    vi.stubEnv('TZ', 'Asia/Kolkata');
    const moments = [
      '2026-03-04T18:29:59Z',
      '2026-03-04T18:30:00Z',
      '2026-03-06T18:29:59Z',
      '2026-03-06T18:30:00Z',
      null,
    ];
    const rows = moments.map((createdAt, n) => ({ _id: `${n}`, createdAt }));
    const { ids } = served({ forums: rows, 'anonymous-reports': rows });
    const filter = { createdAt_gte: '2026-03-05', createdAt_lte: '2026-03-06' };
    expect(await ids('forums', { filter })).toEqual(['1', '2']);
    expect(await ids('anonymous-reports', { filter })).toEqual(['2', '3']);
  });
});

test('getMany reads once for many ids, and no further than it must', async () => {
  const { api, reads } = served({ students: students(50) }, 10);
  const { data } = await api.getMany('students', { ids: ['s2', 's9'] });
  expect([data.length, reads()]).toEqual([2, 1]);
});

test('getManyReference pages the rows that point to a record, and calls made together share a read', async () => {
  const forums = times(5, (n) => ({ _id: `f${n}`, title: `T${n}`, createdBy: n % 2 ? 'u1' : { _id: 'u2' } }));
  const { api, reads } = served({ forums });
  const params = { pagination: { page: 1, perPage: 2 }, sort: { field: 'title', order: 'DESC' } };
  const results = await Promise.all([
    api.getManyReference('forums', { ...params, target: 'createdBy', id: 'u1' }),
    api.getManyReference('forums', { ...params, target: 'createdBy.id', id: 'u2' }),
  ]);
  expect([results, reads()]).toMatchObject([
    [
      { data: [{ id: 'f5' }, { id: 'f3' }], total: 3 },
      { data: [{ id: 'f4' }, { id: 'f2' }], total: 2 },
    ],
    1,
  ]);
});
