import { request } from 'node:http';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { admin, APPROVE, DELETE_FORUM, onDisk, startJournal } from './harness.ts';

const COPY = { title: 'Cheap phones', content: 'zebracontent', replies: [{ replyText: 'zebrareply' }] };

test('an entry has what the admin saw, in any script, and the platform gets none of it', async () => {
  const { ann, platform } = await startJournal();
  const [name, reason] = ['José "O’Neil" 李\r\nX-Evil: 1 100%', `${'न'.repeat(499)}🙂`];
  const context = { resource: 'students', name, reason, before: { status: 'pending' } };
  const { entry, body } = await ann.decide('s1', 'Rejected', context);
  await ann.send('DELETE', `${DELETE_FORUM}/f1`, { copy: COPY }, { name: COPY.title });

  expect(body).toEqual({ message: 'Done' });
  expect((await ann.get(`/entries/${entry}`)).data).toMatchObject({
    ...context,
    admin: { id: 'ann', name: 'Ann Admin', email: 'ann@campus.example' },
    action: 'reject',
    recordId: 's1',
    after: { status: 'rejected' },
    outcome: 'done',
  });
  expect((await ann.get(`/entries/${entry + 1}`)).data).toMatchObject({ copyState: 'kept', copy: COPY });
  expect(platform.writes.map(({ url, body }) => [url, body])).toEqual([
    [`${APPROVE}/s1`, '{"status":"Rejected"}'],
    [`${DELETE_FORUM}/f1`, ''],
  ]);
  expect(JSON.stringify(platform.writes)).not.toMatch(/journal|Neil|Cheap/i);
  expect(platform.writes[1].headers).not.toHaveProperty('content-type');
});

test('every write that the console can make is recorded as what it is', async () => {
  const { ann, platform } = await startJournal();
  platform.answer = () => [200, { message: 'Done', record: { _id: 'x1' } }];
  for (const [resource, { create, update, approve, delete: remove }] of Object.entries(endpoints)) {
    const fieldsOf = (call) => call && Object.fromEntries(call.body.map((field) => [field, `new ${field}`]));
    for (const [action, method, path, after = null] of [
      ['create', 'POST', create?.path, fieldsOf(create)],
      ['update', 'PUT', update?.path, fieldsOf(update)],
      ['approve', 'PUT', approve, { status: 'approved' }],
      ['delete', 'DELETE', remove],
    ].filter(([, , path]) => path)) {
      const context = resource === 'students' ? { resource } : undefined;
      const { entry } = await ann.send(
        method,
        `/api${path.replace('{id}', 'x1')}`,
        after ?? undefined,
        context,
      );
      const { data } = await ann.get(`/entries/${entry}`);
      expect(data).toMatchObject({ resource, action, after, recordId: 'x1', name: null, before: null });
    }
  }
  expect(platform.writes).toHaveLength(19);
});

test('a write is recorded however its path is spelled', async () => {
  const { ann, url, platform } = await startJournal();
  const ambiguous = [
    `${DELETE_FORUM}/Ab1/%2F../..`,
    `${DELETE_FORUM}/Ab1/..%2F..%2F..%2Fauth%2Flogout%2Fx/..`,
  ];
  const paths = [
    '/api/COLLEGEADMIN/Delete-Forum/Ab1',
    '/api/collegeadmin/delete-forum/Ab1/',
    '/api//collegeadmin///delete-forum/Ab1',
    '/api/collegeadmin/delete%2Dforum/%41b1?next=/auth/logout',
    '/%61pi/collegeadmin/delete-forum/Ab1',
    '/api/auth/../collegeadmin/./delete-forum/Ab1',
    '/api/auth/%2e%2e/collegeadmin/delete-forum/Ab1;v=1',
  ];
  for (const path of [...paths, ...ambiguous]) {
    const options = { method: 'DELETE', path, headers: { cookie: 'who=ann' } };
    await new Promise((resolve) => request(url, options, (reply) => resolve(reply.resume())).end());
  }
  expect(await ann.history({ resource: 'forums', recordId: 'Ab1' })).toHaveLength(paths.length);
  expect(platform.writes.length).toBeLessThanOrEqual(paths.length);
});

test('the context cannot disguise a write, and places one that the specification does not have', async () => {
  const { ann } = await startJournal();
  await ann.send('DELETE', `${DELETE_FORUM}/f1`, undefined, { resource: 'skills', id: 'other' });
  await ann.send('PUT', '/api/clubs/c1/approve', { status: 'approved' }, { resource: 'clubs', id: 'c1' });
  await ann.send('PATCH', '/api/things/t1', { colour: 'red' });
  expect(await ann.history()).toMatchObject([
    { resource: 'other', recordId: 't1', action: 'update', after: null },
    { resource: 'clubs', recordId: 'c1', action: 'approve' },
    { resource: 'forums', recordId: 'f1', action: 'delete' },
  ]);
});

test('the outcome is read from the platform’s answer, which the caller gets as it came', async () => {
  const { ann, platform } = await startJournal();
  const compressed = [200, gzipSync('{"message":"Done"}'), { 'content-encoding': 'gzip' }];
  for (const [answer, status, outcome, message] of [
    [[204, ''], 204, 'done', null],
    [compressed, 200, 'done', null],
    [[403, { message: 'Not yours' }], 403, 'refused', 'Not yours'],
    [[200, { success: false, message: 'No' }], 200, 'refused', 'No'],
    [[404, '<pre>Cannot DELETE</pre>'], 404, 'refused', 'The platform answered 404.'],
    [[500, { message: 'Oops' }], 500, 'refused', 'Oops'],
    [[200, '<html>'], 200, 'unknown', expect.any(String)],
    [[504, '<html>'], 504, 'unknown', expect.any(String)],
    [[520, { message: 'Origin error' }], 520, 'unknown', 'Origin error'],
    [[530, { message: 'Origin error' }], 530, 'unknown', 'Origin error'],
    [[], 502, 'unknown', expect.any(String)],
  ]) {
    platform.answer = () => answer;
    const reply = await ann.send('DELETE', `${DELETE_FORUM}/f1`, { copy: COPY }, {});
    expect(reply.status).toBe(status);
    const copy = outcome === 'refused' && status < 500 ? null : COPY;
    expect((await ann.get(`/entries/${reply.entry}`)).data).toMatchObject({ outcome, message, copy });
  }
});

test('a platform that never answers is given up on, and its row is free again', async () => {
  const { ann, platform } = await startJournal();
  await ann.history();
  const timers = vi.spyOn(globalThis, 'setTimeout');
  platform.hold();
  const hanging = ann.decide('s1', 'approved');
  await platform.received(1);
  timers.mock.calls.find(([, delay]) => delay === 30_000)[0]();
  timers.mockRestore();

  expect((await hanging).status).toBe(504);
  platform.answer = () => [200, {}];
  await ann.decide('s1', 'approved');
  expect(await ann.history()).toMatchObject([{ outcome: 'done' }, { outcome: 'unknown' }]);
});

test('a write from a tab that has closed is sent and settled, with no request before it', async () => {
  const { ann, url, platform } = await startJournal();
  const release = platform.hold();
  const body = '{"status":"approved"}';
  const head = `PUT ${APPROVE}/s1 HTTP/1.1\r\nHost: tab\r\nCookie: who=ann\r\nContent-Length: ${body.length}`;
  const socket = connect(new URL(url).port, '127.0.0.1');
  socket.write(`${head}\r\n\r\n${body}`, () => socket.destroy());
  await platform.received(1);
  release();
  await expect.poll(() => ann.history()).toMatchObject([{ action: 'approve', outcome: 'done' }]);
});

test('sessions, the profile and other users’ writes leave no entry, and no secret is stored', async () => {
  const { ann, as, platform, dataDir } = await startJournal({
    others: [admin('sam', { _id: 'north' }, { role: 'student' })],
  });
  await ann.send('POST', '/api/auth/signin?admin=true', { password: 'hunter2' });
  await ann.send('PUT', '/api/user/update-profile', { bio: 'hunter2' }, { name: 'Ann' });
  await ann.send('POST', '/api/auth/logout');
  for (const who of ['sam', 'nobody']) await as(who).send('DELETE', `${DELETE_FORUM}/f1`, { copy: COPY }, {});
  expect(platform.writes).toHaveLength(5);
  expect(JSON.stringify(platform.writes)).not.toMatch(/journal|zebra/);
  expect(await ann.history()).toEqual([]);

  const copy = {
    ...COPY,
    forumImage: 'hunter2.png',
    createdBy: { password: 'hunter2', profilePicture: 'hunter2' },
  };
  await ann.send('DELETE', `${DELETE_FORUM}/f1`, { copy }, { before: { passwordHash: 'hunter2' } });
  await ann.send('PUT', `${APPROVE}/s1`, { status: 'approved', password: 'hunter2' });
  const stored = await onDisk(dataDir);
  expect(stored).toContain('zebracontent');
  expect(stored).not.toMatch(/hunter2|crumbs/);
});

test('a context or copy past its limit is refused before anything is sent, but a long name is cut', async () => {
  const { ann, platform } = await startJournal();
  expect(await ann.decide('s1', 'rejected', { reason: 'x'.repeat(501) })).toMatchObject({
    status: 400,
    body: { message: 'A reason can have at most 500 characters' },
  });
  expect((await ann.decide('s1', 'rejected', 'no object')).status).toBe(400);
  const huge = { copy: { content: 'x'.repeat(4 * 2 ** 20) } };
  expect((await ann.send('DELETE', `${DELETE_FORUM}/f1`, huge, {})).status).toBe(413);
  expect(platform.writes).toEqual([]);

  await ann.decide('s1', 'rejected', { name: '🙂'.repeat(300) });
  expect(await ann.history()).toMatchObject([{ name: '🙂'.repeat(200) }]);
});

test('a late reason is given once, by the admin who acted, to an entry or a job', async () => {
  const { ann, bob } = await startJournal();
  const { entry } = await ann.decide('s1', 'rejected');
  for (const id of ['s2', 's3']) await ann.decide(id, 'rejected', { job: { id: 'j1', label: 'Reject 2' } });

  for (const path of [`/journal/entries/${entry}/reason`, '/journal/jobs/j1/reason']) {
    const give = async (who, reason) => (await who.send('PUT', path, { reason })).status;
    expect(await give(bob, 'Mine')).toBe(403);
    expect(await give(ann, ' ')).toBe(400);
    expect([await give(ann, 'Duplicate'), await give(ann, 'Duplicate')]).toEqual([200, 200]);
    expect(await give(ann, 'Second thoughts')).toBe(409);
  }
  expect(await bob.history({ q: 'duplicate' })).toMatchObject(Array(3).fill({ reason: 'Duplicate' }));
});

test('a resource that is added to the endpoint table gets true entries', async () => {
  const body = ['name', 'members', 'isOpen', 'foundedOn', 'president'];
  endpoints.clubs = {
    update: { path: '/clubs/{id}', body },
    create: { path: '/clubs', body },
    approve: '/clubs/{id}/review',
    actions: { archive: { method: 'POST', path: '/clubs/{id}/archive' } },
    fields: {},
  };
  onTestFinished(() => void delete endpoints.clubs);
  const { ann } = await startJournal();
  const same = { name: 'Chess', isOpen: true, foundedOn: null };
  const before = { ...same, members: 40, president: { id: 's1', firstName: 'Asha' } };
  await ann.send('PUT', '/api/clubs/c1', { ...same, members: 45, president: 's1', extra: 1 }, { before });
  await ann.send('PUT', '/api/clubs/c1/review', { status: 'rejected' });
  await ann.send('POST', '/api/clubs', { name: 'Go' });
  await ann.send('POST', '/api/clubs/c1/archive');

  const [archived, created, decided, edited] = await ann.history({ resource: 'clubs' });
  expect(edited.before).toEqual({ ...same, members: 40, president: 's1' });
  expect(edited.after).toEqual({ ...same, members: 45, president: 's1' });
  expect([archived, created, decided]).toMatchObject([
    { action: 'update', verb: 'archive', recordId: 'c1' },
    { action: 'create', after: { name: 'Go' } },
    { action: 'reject', recordId: 'c1' },
  ]);
});

test('a write to an unlisted route never passes for a student’s deletion or approval', async () => {
  const { ann } = await startJournal();
  const student = { resource: 'students', id: 's1' };
  await ann.send('DELETE', '/api/things/t1', undefined, student);
  await ann.send('DELETE', '/api/things/t1', undefined, { ...student, resource: 'people' });
  await ann.send('DELETE', '/api/collegeadmin/delete-user/s1/badge');
  await ann.send('PUT', '/api/things/t1', { status: 'approved' }, student);
  await ann.send('DELETE', '/api/badges/s1', undefined, { ...student, verb: 'Remove badge' });
  expect(await ann.history({ resource: 'other' })).toHaveLength(4);
  expect(await ann.history({ person: 's1' })).toMatchObject([{ action: 'update', verb: 'Remove badge' }]);
});

test('the operator’s path for approving a student is a decision on a student', async () => {
  const { ann } = await startJournal({ studentApproval: '/students/{id}/approve' });
  await ann.send('PUT', '/api/students/s1/approve', { status: 'approved' });
  expect(await ann.history()).toMatchObject([{ resource: 'students', recordId: 's1', action: 'approve' }]);
});

test('a script’s body reaches the platform whole, and a long answer comes back whole', async () => {
  const { ann, platform } = await startJournal();
  const message = 'é'.repeat(200_000);
  platform.answer = () => [200, { message }];
  expect((await ann.send('DELETE', `${DELETE_FORUM}/f1`, { why: 'é' })).body).toEqual({ message });
  expect(platform.writes).toMatchObject([{ body: '{"why":"é"}' }]);
});

test('text that was cut in the middle of an emoji is recorded, and can be given a reason', async () => {
  const cut = 'Zoë 🙂'.slice(0, -1);
  const { as } = await startJournal({ others: [admin('zoe', { _id: 'north' }, { firstName: cut })] });
  const zoe = as('zoe');
  const { entry } = await zoe.decide('s1', 'rejected', { name: cut, author: { id: cut, email: cut } });
  await zoe.send('PUT', `/journal/entries/${entry}/reason`, { reason: cut });
  expect(await zoe.history({ q: 'zoe' })).toMatchObject([{ outcome: 'done', reason: 'Zoë \uFFFD' }]);
});
