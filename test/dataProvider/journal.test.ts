import { describe, expect, onTestFinished, test } from 'vitest';
import { readRowsNow } from '../../src/features/journal/history/rowsNow.ts';
import { createDataProvider } from '../../src/providers.ts';
import { COLLEGE_ADMIN, createFakeApi, json, OTHER_ADMIN, students, times } from '../support/fakeApi.ts';
import { serveThroughProxy } from '../support/servePlatform.ts';

const REPORTS = 'anonymous-reports';
const followed = { title: 'A man follows students', reason: 'At dusk', location: 'Gate 2' };
const others = times(12, (n) => ({ title: `Broken lamp ${n}`, reason: 'Dark', location: 'Library' }));

/** Two admins' dataProviders, in front of a real journal and a fake platform. */
async function twoAdmins(rows) {
  const api = createFakeApi({ rows });
  const { url, close } = await serveThroughProxy(api, { hasJournal: true, consoleDir: import.meta.dirname });
  onTestFinished(close);
  async function signIn({ email }) {
    const reply = await fetch(`${url}/api/auth/signin?admin=true`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email, password: 'secret' }),
    });
    const cookie = reply.headers.get('set-cookie').split(';')[0];
    const withCookie = (address, init) => fetch(address, { ...init, headers: { ...init.headers, cookie } });
    return createDataProvider({ baseUrl: url, hasJournal: true, fetch: withCookie, retryDelaysMs: [] });
  }
  return { api, nora: await signIn(COLLEGE_ADMIN), omar: await signIn(OTHER_ADMIN) };
}

describe('history', () => {
  test('has a job as one line, its rows for an export, and a late reason', async () => {
    const { nora, omar } = await twoAdmins({ students: students(3) });
    const job = { id: 'job-1', label: 'Reject 2 students' };
    await omar.approve('students', { id: 's3', status: 'approved', meta: { name: 'Student 003' } });
    for (const id of ['s1', 's2']) await nora.approve('students', { id, status: 'rejected', meta: { job } });
    await nora.update('history-jobs', { id: job.id, data: { reason: 'Not on the roster' } });

    expect((await omar.getList('history')).data).toMatchObject([
      { id: 'job:job-1', summary: { label: job.label, counts: { done: 2 } } },
      { name: 'Student 003', action: 'approve', admin: { name: 'Omar Quill' } },
    ]);
    const { data } = await omar.getAll('history', { filter: { action: 'reject', admin: '' } });
    expect(data.map(({ recordId, reason }) => `${recordId} ${reason}`)).toEqual([
      's2 Not on the roster',
      's1 Not on the roster',
    ]);
  });

  test('reads the copy of a delete as a row, whatever was sent as one', async () => {
    const forum = {
      _id: 'f1',
      title: 'Scam',
      content: 'Call me',
      replies: [{ name: 'Ira', replyText: 'No' }],
    };
    const { nora } = await twoAdmins({ forums: [forum, { _id: 'f2' }] });
    const [row] = (await nora.getList('forums')).data;
    const copyOf = async (id, previousData) => {
      const { entryId } = await nora.delete('forums', { id, previousData });
      return (await nora.getOne('history', { id: entryId })).data.copy;
    };
    expect(await copyOf('f1', row)).toMatchObject({
      content: 'Call me',
      replies: [{ author: 'Ira', replyText: 'No' }],
    });
    expect(await copyOf('f2', { title: { odd: 1 }, createdBy: 7, replies: [null] })).toMatchObject({
      title: '',
      createdBy: { firstName: '' },
      replies: [{ author: '', replyText: '' }],
    });
  });

  test('is put right only for rows that nobody has decided since', async () => {
    const [one, two] = students(2);
    const { nora } = await twoAdmins({
      students: [
        { ...one, status: 'Rejected' },
        { ...two, status: 'Approved' },
      ],
    });
    const declaration = { name: 'students', can: { approve: true } };
    const asLeft = ['s1', 's1', 's2', 'gone'].map((id) => ({ declaration, row: { id, status: 'rejected' } }));
    expect(await readRowsNow(nora, 'job-1', asLeft)).toMatchObject({
      targets: [{ row: { id: 's1' } }],
      changed: 1,
      unlisted: 1,
    });
  });

  test('is not put right for a row that a colleague has decided twice, back to what the job made it', async () => {
    const { nora, omar } = await twoAdmins({ students: students(2) });
    const job = { id: 'job-1', label: 'Approve 2 students' };
    for (const id of ['s1', 's2']) await nora.approve('students', { id, status: 'approved', meta: { job } });
    for (const status of ['rejected', 'approved']) await omar.approve('students', { id: 's2', status });
    const declaration = { name: 'students', can: { approve: true } };
    const asLeft = ['s1', 's2'].map((id) => ({ declaration, row: { id, status: 'approved' } }));
    const { targets, changed } = await readRowsNow(nora, job.id, asLeft);
    expect([targets.map(({ row }) => row.id), changed]).toEqual([['s1'], 1]);

    // The same again, while the confirmation is open.
    for (const status of ['rejected', 'approved']) await omar.approve('students', { id: 's1', status });
    await expect(
      nora.approve('students', { id: 's1', status: 'rejected', previousData: targets[0].row }),
    ).rejects.toMatchObject({ status: 409 });
  });
});

describe('reports', () => {
  const titles = async (provider, filter) =>
    (await provider.getAll(REPORTS, { filter })).data.map(({ title }) => title);

  test('share a case when identical, on any page, which is new again when another comes', async () => {
    const { api, nora, omar } = await twoAdmins({ [REPORTS]: [followed, ...others, followed] });
    const [report] = (await nora.getList(REPORTS)).data;
    expect(report).toMatchObject({ state: 'new', owner: '', copies: 2 });
    await nora.update('report-cases', {
      id: report.id,
      data: { reports: 2, state: 'in progress', owner: COLLEGE_ADMIN._id },
    });

    expect(await titles(omar, { state: 'in progress', owner: 'Nora Quill' })).toEqual([
      followed.title,
      followed.title,
    ]);
    expect(await omar.getList(REPORTS, { filter: { owner: 'Nobody' } })).toMatchObject({ total: 12 });
    expect(await titles(omar, { state: ['new', 'closed'], search: 'lamp 12' })).toEqual(['Broken lamp 12']);
    expect((await omar.getOne(REPORTS, { id: `${report.id}~2` })).data.state).toBe('in progress');

    api.rows[REPORTS].push(followed);
    expect((await omar.getList(REPORTS)).data[0]).toMatchObject({
      state: 'new',
      owner: 'Nora Quill',
      copies: 3,
    });
  });

  test('are counted again with one call, however many pages they fill, until one is added', async () => {
    const { api, nora, omar } = await twoAdmins({
      [REPORTS]: times(130, (n) => ({ ...followed, _id: `r${n}` })),
    });
    const countNew = async () =>
      (await nora.getList(REPORTS, { filter: { state: 'new' }, pagination: { page: 1, perPage: 1 } })).total;
    expect(await countNew()).toBe(130);
    await omar.update('report-cases', { id: 'r99', data: { reports: 1, state: 'closed' } });
    api.calls.length = 0;
    expect(await countNew()).toBe(129);
    expect(api.calls).toHaveLength(1);
    api.rows[REPORTS].push({ ...followed, _id: 'r131' });
    expect(await countNew()).toBe(130);
  });

  test('keep a case that a colleague has changed since it was read', async () => {
    const { nora, omar } = await twoAdmins({ [REPORTS]: [{ _id: 'r1', ...followed }] });
    const { position: seen } = (await nora.getList('report-cases')).meta;
    await omar.update('report-cases', { id: 'r1', data: { reports: 1, state: 'in progress' } });
    await expect(
      nora.update('report-cases', { id: 'r1', data: { reports: 1, state: 'closed', seen } }),
    ).rejects.toThrow('Omar Quill');
    expect((await nora.getOne(REPORTS, { id: 'r1' })).data.state).toBe('in progress');
  });

  test('tell apart two owners of one name', async () => {
    const api = createFakeApi({
      rows: { [REPORTS]: times(2, (n) => ({ _id: `r${n}`, title: `Report ${n}` })) },
    });
    const owned = (n) => ({
      id: `r${n}`,
      reports: 1,
      owner: { id: `a${n}`, name: 'Sam Lee', email: `sam${n}@x` },
    });
    api.on(/journal/, () => json({ data: times(2, owned) }));
    const provider = createDataProvider({ fetch: api.fetch, hasJournal: true });
    expect(await titles(provider, { owner: 'Sam Lee (sam2@x)' })).toEqual(['Report 2']);
  });

  test('are still listed while the journal is down, but never filtered by a state that is not known', async () => {
    const api = createFakeApi({ rows: { [REPORTS]: [followed] } });
    api.on(/journal/, () => json({ message: 'The journal is down' }, 503));
    const provider = createDataProvider({ fetch: api.fetch, hasJournal: true, retryDelaysMs: [] });
    expect((await provider.getList(REPORTS)).data).toMatchObject([{ ...followed, state: '' }]);
    await expect(titles(provider, { state: 'new' })).rejects.toThrow('The journal is down');
  });
});

test('without a journal, none is ever asked', async () => {
  const api = createFakeApi({ rows: { [REPORTS]: [followed] } });
  const provider = createDataProvider({ fetch: api.fetch });
  await expect(provider.getList('history')).rejects.toThrow('There is no journal.');
  expect((await provider.getList(REPORTS)).data[0]).not.toHaveProperty('state');
  expect(api.calls.map(({ path }) => path)).toEqual(['/collegeadmin/reports']);
});
