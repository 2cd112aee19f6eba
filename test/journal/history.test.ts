import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readHistory } from '../../server/journal/store/history.ts';
import { openStore } from '../../server/journal/store/open.ts';
import { recordIntent } from '../../server/journal/store/recording.ts';
import { NORTH, signIn, startServer, SUPER } from '../server/harness.ts';
import { DELETE_FORUM, startJournal, tempDir } from './harness.ts';

const idsOf = (lines) => lines.map(({ recordId, id }) => recordId ?? id);

test('a job is one line with its counts, which opens to its rows', async () => {
  const { ann, bob, platform } = await startJournal();
  const plan = [{ action: 'rejected', resource: 'alumni', count: 2 }];
  const context = { job: { id: 'j1', label: 'Remove a scam', plan }, reason: 'Scam' };
  await ann.decide('s1', 'rejected', context);
  await bob.decide('alone', 'approved');
  await ann.send('DELETE', `${DELETE_FORUM}/f1`, undefined, context);
  for (const answer of [[404, { message: 'Gone' }], []]) {
    platform.answer = () => answer;
    await ann.decide('s2', 'rejected', context);
  }

  const job = {
    ...context.job,
    at: expect.any(String),
    admin: expect.objectContaining({ id: 'ann' }),
    reason: 'Scam',
    resources: ['alumni', 'forums'],
    actions: ['reject', 'delete'],
    counts: { done: 2, refused: 1, unknown: 1 },
  };
  expect(await bob.get('/history')).toMatchObject({ data: [{ recordId: 'alone' }, job], total: 2 });
  expect(await bob.get('/jobs/j1')).toEqual({ data: job });
  expect(idsOf(await bob.history({ job: 'j1' }))).toEqual(['s2', 's2', 'f1', 's1']);
  expect((await bob.decide('s3', 'rejected', context)).status).toBe(400);
  const summary = await bob.get('/summary', {
    from: '2000-01-01T00:00:00Z',
    to: '2999-01-01T00:00:00+05:30',
  });
  expect(summary.unknown).toEqual([{ resource: 'alumni', action: 'reject', count: 1 }]);
  expect(summary.data).toEqual([
    { resource: 'alumni', action: 'approve', count: 1 },
    { resource: 'alumni', action: 'reject', count: 1 },
    { resource: 'forums', action: 'delete', count: 1 },
  ]);
});

test('search finds the beginnings of words in any case, accent and script, and takes no syntax', async () => {
  const { ann } = await startJournal();
  const student = { resource: 'students', author: { email: 'jose.n@north.example' } };
  await ann.decide('s1', 'rejected', {
    ...student,
    name: 'José Núñez',
    reason: 'Not on the roster: undergraduates only',
  });
  await ann.decide('s2', 'approved', { name: 'प्रिया Иванова', job: { id: 'j1', label: 'Spring intake' } });
  await ann.send('DELETE', `${DELETE_FORUM}/f1`, undefined, { author: { id: 's1' } });

  for (const [q, ids] of [
    ['nun JOSE', ['s1']],
    ['jose.n@north.example', ['s1']],
    ['"roster" NOT (', ['s1']],
    ['प्रि иван', ['s2']],
    ['undergraduate', ['s1']],
    ['undergraduatez', []],
    ['spring', ['s2']],
    ['f1', ['f1']],
    ['ann', ['f1', 's2', 's1']],
    ['jose OR spring', []],
    ['§*', []],
  ]) {
    expect(idsOf(await ann.history({ q })), q).toEqual(ids);
  }
  expect(idsOf(await ann.history({ resource: 'alumni', recordId: 's1' }))).toEqual(['s1']);
  expect(idsOf(await ann.history({ person: 's1' }))).toEqual(['f1', 's1']);
  expect(idsOf(await ann.history({ person: 'Jose.N@north.example' }))).toEqual(['s1']);
  for (const query of ['limit=1001', 'page=0', 'action=ban', 'from=yesterday', 'recordId=s1']) {
    expect((await ann.send('GET', `/journal/history?${query}`)).status, query).toBe(400);
  }
});

test('any mix of filters and pages gives the lines that a plain scan gives', async () => {
  const store = openStore(await tempDir(), 'demo');
  onTestFinished(() => store.db.close());
  const facets = {
    admin: fc.constantFrom('ann', 'bob'),
    resource: fc.constantFrom('students', 'forums', 'lost&found'),
    action: fc.constantFrom('approve', 'reject', 'delete'),
  };
  const day = (number) => new Date(Date.UTC(2030, 0, number)).toISOString();
  const row = fc.record({ ...facets, scope: fc.constantFrom('north', 'lake'), job: fc.nat(12) });
  const rows = fc.sample(row, { numRuns: 200, seed: 1 }).map((row, index) => ({
    ...row,
    job: row.job < 5 ? `${row.admin}-${row.job}` : undefined,
    // Some were written while the clock was wrong.
    at: day(index % 37 === 5 ? 400 : index % 41 === 7 ? -400 : Math.floor(index / 10)),
    id: index + 1,
  }));
  store.db.transaction(() => {
    for (const { scope, admin, resource, action, job, at } of rows) {
      const intent = { resource, action, job: job && { id: job, label: job } };
      recordIntent(store, { scope, admin: { id: admin, name: admin } }, intent, new Date(at));
    }
  });

  const instant = fc.nat(21).map(day);
  const paging = { page: fc.integer({ min: 1, max: 3 }), limit: fc.integer({ min: 1, max: 30 }) };
  const queries = fc.record(
    { ...facets, ...paging, from: instant, to: instant, flat: fc.boolean() },
    { requiredKeys: ['page', 'limit'] },
  );
  const north = rows.filter(({ scope }) => scope === 'north');
  const property = fc.property(queries, (query) => {
    const { page, limit, from = '', to = '9', flat } = query;
    const rowsOf = (row) => (row.job && !flat ? north.filter(({ job }) => job === row.job) : [row]);
    const matches = (row) => Object.keys(facets).every((key) => (query[key] ?? row[key]) === row[key]);
    const isInRange = ({ at }) => at >= from && at < to;
    const lines = north
      .filter((row) => rowsOf(row)[0] === row && rowsOf(row).some(isInRange) && rowsOf(row).some(matches))
      .map((row) => (!flat && row.job) || row.id)
      .reverse();

    const { data, total } = readHistory(store, 'north', query);
    expect(idsOf(data)).toEqual(lines.slice((page - 1) * limit, page * limit));
    expect(total).toBe(lines.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a new demo has a history that agrees with its records, and cases for some of its reports', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const [north, root] = await Promise.all([signIn(server.url, NORTH), signIn(server.url, SUPER)]);
  const journal = async (who, path, query) => (await who.get(`/../journal${path}`, query)).data;

  const students = await north.rows('/collegeadmin/get-all-students');
  const entries = await journal(north, '/history', { resource: 'students', flat: true, limit: 1000 });
  expect(entries.length).toBeGreaterThan(20);
  for (const { action, recordId, after, at } of entries) {
    const student = students.find(({ _id }) => _id === recordId);
    if (action === 'delete') expect(student).toBeUndefined();
    else expect([student.status, student.createdAt <= at]).toEqual([after.status, true]);
  }
  const deletes = await journal(north, '/history', { action: 'delete' });
  expect(deletes.map(({ copyState }) => copyState)).toEqual([...Array(7).fill('kept'), 'erased']);

  const reports = (await north.rows('/collegeadmin/reports')).map(({ _id }) => _id);
  const cases = await journal(north, '/cases');
  expect(cases.filter(({ id }) => reports.includes(id))).toHaveLength(4);
  const lists = (await journal(root, '/history')).map(({ resource }) => resource);
  expect(new Set(lists)).toEqual(new Set(['universities', 'college-admins']));
});

test('a deletion is found by the email of its student or author, and words as the console folds them', async () => {
  const { ann } = await startJournal();
  const remove = (path, name, author) => ann.send('DELETE', path, { copy: {} }, { name, author });
  await remove('/api/collegeAdmin/delete-user/s1', 'Ravi Kumar', { email: 'rk21@north.example' });
  await remove('/api/collegeAdmin/delete-user/s2', 'Ravi Kumar', { email: 'rk22@north.example' });
  await remove(`${DELETE_FORUM}/f1`, 'ज़रूरी सूचना', { id: 's1', email: 'rk21@north.example' });

  expect(idsOf(await ann.history({ q: 'rk21@north.example' }))).toEqual(['f1', 's1']);
  expect(idsOf(await ann.history({ q: 'जरूरी' }))).toEqual(['f1']);
  const emails = (await ann.history({ q: 'ravi' })).map(({ author }) => author.email);
  expect(emails).toEqual(['rk22@north.example', 'rk21@north.example']);
});

test('a job’s row says whether it has been changed since, even back to what the job left', async () => {
  const { ann, bob, lia, platform } = await startJournal();
  const context = { resource: 'students', job: { id: 'j1', label: 'Roster' } };
  for (const id of ['again', 'retried', 'retried', 'refused']) await ann.decide(id, 'approved', context);
  for (const status of ['rejected', 'approved']) await bob.decide('again', status);
  await lia.decide('retried', 'rejected');
  platform.answer = () => [400, {}];
  await bob.decide('refused', 'rejected');
  expect(idsOf((await ann.history({ job: 'j1' })).filter(({ changedSince }) => changedSince))).toEqual([
    'again',
  ]);
});
