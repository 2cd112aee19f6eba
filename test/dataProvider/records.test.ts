import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDataProvider, endpoints } from '../../src/providers.ts';
import { resources } from '../../src/resources/index.ts';
import { HOST, readRow } from './mock.ts';

test('a report never has an author', async () => {
  const row = await readRow('anonymous-reports', {
    title: 'T',
    createdBy: { firstName: 'Whistle' },
    name: 'Blower',
  });
  expect(JSON.stringify(row)).not.toMatch(/Whistle|Blower|createdBy/);
});

test('a report has a day, and never a time', async () => {
  const row = await readRow('anonymous-reports', { title: 'T', createdAt: '2026-03-05T22:41:07.000Z' });
  expect(row.createdAt).toBe('2026-03-05');
});

test('the key of a report comes from its title, reason, location and day alone', async () => {
  const report = { title: 'T', reason: 'R', location: 'L', createdAt: '2026-03-05T22:41:07Z' };
  const keyOf = async (changes) => (await readRow('anonymous-reports', { ...report, ...changes })).id;
  // Stored cases and shared links hold this key.
  const key = await keyOf({});
  expect(key).toMatchInlineSnapshot(`"unkeyed:8488ee679eb7077a"`);
  expect(await keyOf({ createdBy: 'u1', createdAt: '2026-03-05T01:00:00Z' })).toBe(key);
  const others = [{ title: 't' }, { reason: 'r' }, { location: '' }, { createdAt: '2026-03-06' }];
  for (const changes of [...others, { title: 'TR', reason: '' }]) expect(await keyOf(changes)).not.toBe(key);
});

test('a reply keeps the id and email of its author', async () => {
  const createdBy = { _id: 'u1', firstName: 'Bo', email: 'bo@north.example' };
  const { replies } = await readRow('forums', { _id: '1', replies: [{ createdBy }] });
  expect(replies).toMatchObject([{ author: 'Bo', createdBy: { id: 'u1', email: 'bo@north.example' } }]);
});

test.each([
  [{ _id: 'u1', firstName: 'Ann', department: 'Law', status: 'Approved' }],
  [
    {
      _id: 'record',
      user: { _id: 'u1', firstName: 'Ann', status: 'pending' },
      department: 'Law',
      status: 'APPROVED',
    },
  ],
  [
    {
      _id: 'record',
      user: { _id: 'u1', firstName: 'Ann', department: 'Law', status: 'approved' },
      status: null,
    },
  ],
])('an alumnus is known by the id of their user: %j', async (sent) => {
  expect(await readRow('alumni', sent)).toMatchObject({
    id: 'u1',
    firstName: 'Ann',
    department: 'Law',
    status: 'approved',
  });
});

test.each([
  ['students', 'status', undefined, 'pending'],
  ['students', 'status', 'Banned', 'banned'],
  ['students', 'status', { odd: true }, 'unknown'],
  ['lost&found', 'status', undefined, ''],
  ['marketplace', 'price', 0, 0],
  ['marketplace', 'price', '12.5', 12.5],
  ['marketplace', 'price', '', null],
  ['events', 'date', '2026-03-05T00:00:00.000Z', '2026-03-05'],
  ['events', 'date', '2026-03-05T00:00:00+05:30', '2026-03-05'],
  ['events', 'date', 'March 5, 2026', '2026-03-05'],
  ['events', 'date', '2026-02-31', null],
  ['rides', 'time', 'Room 1', null],
  ['forums', 'forumImage', '/uploads/a.png', `${HOST}/uploads/a.png`],
  ['forums', 'forumImage', 'https://cdn.example/a.png', 'https://cdn.example/a.png'],
  ['forums', 'forumImage', 'javascript:alert(1)', null],
  ['forums', 'createdBy', 'u1', { id: 'u1', firstName: '', lastName: '', email: '' }],
])('%s: %s %j is read as %j', async (resource, field, sent, read) => {
  expect((await readRow(resource, { _id: '1', [field]: sent }))[field]).toEqual(read);
});

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('2026-13-45', '0000-00-00', '9999-12-31', 1e20, -1, 'x'.repeat(10_000), [null], {
    firstName: {},
  }),
);

test.each(resources.map((resource) => [resource.name, resource]))(
  'any reply gives %s clean words',
  async (name, resource) => {
    const keys = ['_id', 'user', ...Object.keys(endpoints[name].fields)];
    const oddRow = fc.record(Object.fromEntries(keys.map((key) => [key, oddValue])), { requiredKeys: [] });
    await fc.assert(
      fc.asyncProperty(fc.oneof({ arbitrary: oddRow, weight: 9 }, oddValue), async (sent) => {
        const api = createDataProvider({ fetch: async () => Response.json({ data: [sent] }) });
        const [row] = (await api.getList(name)).data;
        const words = [row.id, resource.nameOf(row), ...resource.fields.map((field) => field.text(row))];
        for (const word of words) expect(word).not.toMatch(/undefined|null|NaN|Invalid Date|\[object/);
      }),
      { seed: 2, numRuns: 80 },
    );
  },
);
