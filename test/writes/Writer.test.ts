import { describe, expect, onTestFinished, test } from 'vitest';
import {
  COLLEGE_ADMIN,
  createFakeApi,
  json,
  OTHER_ADMIN,
  refusal,
  students,
  times,
} from '../support/fakeApi.ts';
import { serveThroughProxy } from '../support/servePlatform.ts';
import { EVENTS, FORUMS, NUMBERS, setUp, STUDENTS, writerOn } from './setUp.ts';

const gateNumber = () => ({ _id: 'n', title: 'Gate', subTitle: 'North', number: '100' });
const readsOf = (api, from) => api.calls.slice(from).filter(({ method }) => method === 'GET');

describe('a row that has changed since the admin saw it', () => {
  test.each([
    ['delete', { status: 'Approved' }, 'Someone else approved it meanwhile.', true],
    ['approved', { status: 'Rejected' }, 'Someone else rejected it meanwhile.', true],
    [
      'approved',
      { email: 'x@y.example' },
      'Someone else changed its email to “x@y.example” meanwhile.',
      true,
    ],
    ['approved', { status: 'Approved' }, 'It has already been approved.', false],
    ['rejected', { _id: 'other' }, 'It is no longer listed: it was deleted or decided meanwhile.', false],
  ])('is not sent %s after %o', async (action, change, message, canOverride) => {
    const { api, writer, writesOn, sent } = setUp({ students: students(2) });
    const [write] = await writesOn(STUDENTS, action);
    Object.assign(api.rows.students[0], change);
    const outcome = await writer.write(write);
    expect([outcome.is, outcome.message, sent()]).toEqual(['changed', message, []]);
    expect(outcome.anyway && (await writer.write(outcome.anyway)).is).toBe(canOverride ? 'done' : undefined);
  });

  test('is not overridden when it has changed yet again', async () => {
    const { api, writer, writesOn, sent } = setUp({ students: students(1) });
    const [write] = await writesOn(STUDENTS, 'delete');
    api.rows.students[0].status = 'rejected';
    const { anyway } = await writer.write(write);
    api.rows.students[0].status = 'approved';
    expect([(await writer.write(anyway)).is, sent()]).toEqual(['changed', []]);
  });

  test('by the admin’s own hand blames nobody else, and writes asked together go in turn', async () => {
    const { api, writer, writesOn } = setUp({ events: [{ _id: 'e', title: 'Fair' }] });
    const [write] = await writesOn(EVENTS, 'approved');
    await Promise.all([writer.write(write), writer.write({ ...write, action: 'rejected' })]);
    expect(api.writes().map(({ body }) => body.status)).toEqual(['approved', 'rejected']);
    expect((await writer.write(write)).message).toBe('You rejected it meanwhile.');
  });

  test('only in its replies or its author is still deleted', async () => {
    const { api, writer, writesOn } = setUp({ forums: [{ _id: 'f', title: 'Hi', createdBy: { _id: 'u' } }] });
    const [write] = await writesOn(FORUMS, 'delete');
    Object.assign(api.rows.forums[0], { replies: [{ replyText: 'Hello' }], createdBy: null });
    expect((await writer.write(write)).is).toBe('done');
  });
});

test('the check takes one read for a row near the front, and finds one that a search cannot', async () => {
  const rows = students(250);
  [rows[0].status, rows[248].email, rows[249].email] = [
    'approved',
    'a+cs@north.example',
    'a(b@north.example',
  ];
  const { api, writer, writesOn } = setUp({ students: rows }, { cap: 1000 });
  const writes = await writesOn(STUDENTS, 'delete');
  for (const [index, reads] of [
    [1, 1],
    [200, 2],
    [249, 3],
    [248, 3],
  ]) {
    const from = api.calls.length;
    expect((await writer.write(writes[index])).is).toBe('done');
    expect(readsOf(api, from)).toHaveLength(reads);
  }
});

test('nothing is sent when the check fails', async () => {
  const { api, writer, writesOn, sent } = setUp({ students: students(1) });
  const [write] = await writesOn(STUDENTS, 'delete');
  api.on(/^GET/, refusal(500, 'Down'));
  const { is, message } = await writer.write(write);
  expect([is, message, sent()]).toEqual(['refused', expect.stringMatching(/^Nothing was sent.*Down$/), []]);
});

test('an edit is laid over the fresh row, and clashes only on a field that both changed', async () => {
  const { api, writer, writesOn } = setUp({ 'security-numbers': [gateNumber()] });
  const [write] = await writesOn(NUMBERS, 'update');
  api.rows['security-numbers'][0].number = '112';
  await writer.write({ ...write, data: { title: 'Main gate', subTitle: 'North', number: '100' } });
  expect(api.writes()[0].body).toEqual({ title: 'Main gate', subTitle: 'North', number: '112' });

  const clash = await writer.write({ ...write, data: { title: 'Gate', number: '108' } });
  expect(clash.message).toBe('Someone else changed its phone number to “112” meanwhile.');
  await writer.write(clash.anyway);
  expect(api.writes().map(({ body }) => body)[1]).toEqual({
    title: 'Main gate',
    subTitle: 'North',
    number: '108',
  });
});

describe('the guessed approval', () => {
  test('is not taken for done when the row stays as it was, though no search finds it', async () => {
    const rows = students(150);
    rows[149].email = 'a+cs@north.example';
    const { api, writer, writesOn } = setUp({ students: rows });
    api.on(/^PUT/, () => json({ message: 'Fine' }));
    const outcome = await writer.write((await writesOn(STUDENTS, 'approved'))[149]);
    expect([outcome.is, outcome.message]).toEqual([
      'refused',
      expect.stringContaining('the row is as it was'),
    ]);
  });

  test('is read back once, however many go out together', async () => {
    const { api, writer, writesOn } = setUp({ students: students(5) });
    const writes = await writesOn(STUDENTS, 'approved');
    const from = api.calls.length;
    await Promise.all(writes.slice(1).map((write) => writer.send(write)));
    await writer.send(writes[0]);
    expect(readsOf(api, from)).toHaveLength(1);
  });
});

test('without a journal, a write carries nothing but what the platform takes', async () => {
  const api = createFakeApi({ rows: { forums: [{ _id: 'f', title: 'Hi' }] } });
  const calls = [];
  const { writer, writesOn } = writerOn({ fetch: (url, init) => (calls.push(init), api.fetch(url, init)) });
  await writer.write({ ...(await writesOn(FORUMS, 'delete'))[0], reason: 'Spam' });
  expect(calls.at(-1)).toMatchObject({ method: 'DELETE', body: undefined });
  expect(calls.flatMap(({ headers }) => Object.keys(headers)).filter((name) => name !== 'Accept')).toEqual(
    [],
  );
});

describe('with the journal', () => {
  async function twoAdmins(rows) {
    const api = createFakeApi({ rows });
    const server = await serveThroughProxy(api, { hasJournal: true, consoleDir: import.meta.dirname });
    onTestFinished(() => server.close());
    async function signIn({ email }) {
      const init = { method: 'POST', headers: { 'content-type': 'application/json' } };
      const reply = await fetch(`${server.url}/api/auth/signin`, {
        ...init,
        body: JSON.stringify({ email }),
      });
      const cookie = reply.headers.get('set-cookie').split(';')[0];
      const send = (url, call) => fetch(url, { ...call, headers: { ...call.headers, cookie } });
      return writerOn({ fetch: send }, { baseUrl: server.url, hasJournal: true });
    }
    return { api, nora: await signIn(COLLEGE_ADMIN), omar: await signIn(OTHER_ADMIN) };
  }

  test('a colleague is named, whether the check or the server meets their change', async () => {
    const { api, nora, omar } = await twoAdmins({ students: students(7) });
    const mine = await nora.writesOn(STUDENTS, 'approved');
    for (const write of await omar.writesOn(STUDENTS, 'rejected'))
      await omar.writer.send({ ...write, reason: 'Left' });
    const named = expect.stringMatching(/^Omar Quill rejected it on .*\d.* \(“Left”\)\.$/);

    const [unchecked, checked] = [await nora.writer.send(mine[0]), await nora.writer.write(mine[1])];
    const ofJob = await nora.writer.check(mine.slice(2));
    expect([unchecked, checked, ...ofJob].map(({ message }) => message)).toEqual(times(7, () => named));
    expect(api.writes()).toHaveLength(7);

    for (const { anyway } of [unchecked, checked]) {
      const { entryId } = await nora.writer.write(anyway);
      const { data } = await nora.provider.getOne('history', { id: entryId });
      expect(data).toMatchObject({ before: { status: 'rejected' }, overrode: expect.stringMatching(/\d/) });
    }
  });

  test('an edit over a colleague’s is held back even on another field, and then keeps both', async () => {
    const { api, nora, omar } = await twoAdmins({ 'security-numbers': [gateNumber()] });
    const [mine] = await nora.writesOn(NUMBERS, 'update');
    await omar.writer.write({ ...(await omar.writesOn(NUMBERS, 'update'))[0], data: { number: '112' } });
    const { message, anyway } = await nora.writer.write({ ...mine, data: { title: 'Main gate' } });
    expect(message).toMatch(/^Omar Quill edited it/);
    await nora.writer.write(anyway);
    expect(api.rows['security-numbers']).toMatchObject([{ title: 'Main gate', number: '112' }]);
  });

  test('two imports of one file at once add each row once', async () => {
    const { api, nora, omar } = await twoAdmins({ 'security-numbers': [] });
    const file = ['Gate', 'मुख्य द्वार'].map((title) => ({
      action: 'create',
      declaration: NUMBERS,
      data: { title, number: '100' },
      identity: (row) => row.title,
    }));
    const checked = [await nora.writer.check(file), await omar.writer.check(file)];
    const outcomes = await Promise.all(
      [nora, omar].flatMap(({ writer }, index) => checked[index].map(({ write }) => writer.send(write))),
    );
    expect(outcomes.map(({ is }) => is).sort()).toEqual(['changed', 'changed', 'done', 'done']);
    expect(outcomes.find(({ is }) => is === 'changed').message).toMatch(/Quill added it/);
    expect(api.rows['security-numbers']).toHaveLength(2);
  });

  test('a colleague’s write of unknown outcome is worded as an attempt', async () => {
    const { api, nora, omar } = await twoAdmins({ events: [{ _id: 'e', title: 'Fair' }] });
    const [mine] = await nora.writesOn(EVENTS, 'rejected');
    api.on(/^PUT/, refusal(504, 'Timed out'), 1);
    await omar.writer.send((await omar.writesOn(EVENTS, 'approved'))[0]);
    expect((await nora.writer.write(mine)).message).toMatch(
      /^Omar Quill tried to approve it on .* unknown\.$/,
    );
  });

  test('a colleague’s decision is found on a platform that lists only pending rows', async () => {
    const { api, nora, omar } = await twoAdmins({ events: [{ _id: 'e', title: 'Fair' }] });
    const [mine] = await nora.writesOn(EVENTS, 'approved');
    await omar.writer.send((await omar.writesOn(EVENTS, 'rejected'))[0]);
    api.rows.events.length = 0;
    expect(await nora.writer.check([mine, { ...mine, action: 'rejected' }])).toMatchObject([
      { isAsWanted: false, message: expect.stringMatching(/^Omar Quill rejected it/) },
      { isAsWanted: true },
    ]);
  });

  test('a deleted account’s entry keeps the replies that it was given', async () => {
    const { nora } = await twoAdmins({ students: students(1) });
    const replies = [{ resource: 'forums', threadId: 'f1', thread: 'Fees', replyText: 'Pay me' }];
    const [write] = await nora.writesOn(STUDENTS, 'delete');
    const { entryId } = await nora.writer.write({ ...write, replies });
    expect((await nora.provider.getOne('history', { id: entryId })).data).toMatchObject({ replies });
  });

  test('a delete leaves its name, reason, job and a copy with the replies that take a call', async () => {
    const post = {
      _id: 'p',
      title: 'Jobs',
      content: 'Pay first',
      replies: [{ name: 'Ravi', replyText: 'Scam' }],
    };
    const { api, nora } = await twoAdmins({ 'alumni-posts': [post] });
    api.on(/get-all-posts/, () => json({ data: [{ ...post, replies: undefined }] }));
    const [write] = await nora.writesOn({ ...FORUMS, name: 'alumni-posts' }, 'delete');
    const job = { id: 'job-1', label: 'Delete 1 post' };
    const { entryId } = await nora.writer.write({ ...write, reason: 'Спам', job });
    expect((await nora.provider.getOne('history', { id: entryId })).data).toMatchObject({
      name: 'Jobs',
      reason: 'Спам',
      job,
      copy: { content: 'Pay first', replies: [{ author: 'Ravi', replyText: 'Scam' }] },
    });
    expect(api.writes()[0].body).toBeUndefined();
  });
});
