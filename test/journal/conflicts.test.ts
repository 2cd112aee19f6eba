import { cp } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { skipAhead, startJournal, tempDir } from './harness.ts';

const DELETE_USER = '/api/collegeAdmin/delete-user';

test('a write on a view older than a colleague’s change is refused, until that change is overridden', async () => {
  const { ann, bob, platform } = await startJournal();
  const seen = await ann.view();
  const first = await bob.decide('s1', 'approved', { resource: 'alumni' });
  const remove = (context) => ann.send('DELETE', `${DELETE_USER}/s1`, undefined, { seen, ...context });

  expect(await remove()).toMatchObject({
    status: 409,
    body: {
      message: 'Bob Admin approved this after it was loaded.',
      phrase: { key: 'journal.approveDone', values: { name: 'Bob Admin' } },
      conflict: { id: first.entry, admin: { id: 'bob' }, action: 'approve', at: expect.any(String) },
    },
  });
  const second = await bob.decide('s1', 'rejected');
  expect((await remove({ override: first.entry })).body.conflict.id).toBe(second.entry);
  expect(platform.writes).toHaveLength(2);

  expect((await remove({ override: second.entry })).status).toBe(200);
  expect((await remove()).status).toBe(200);
  expect(await ann.history({ admin: 'ann' })).toMatchObject([
    { outcome: 'done', overrode: null },
    { outcome: 'done', overrode: second.entry },
    { outcome: 'refused', phrase: { key: 'journal.rejectDone' } },
    { outcome: 'refused' },
  ]);
});

test('own, refused, seen and other campuses’ changes do not count, nor any for a script', async () => {
  const { ann, bob, lia, platform } = await startJournal();
  await bob.decide('seen', 'approved');
  const seen = await ann.view();
  await ann.decide('own', 'approved');
  await lia.decide('abroad', 'approved');
  await bob.decide('scripted', 'approved');
  await bob.send('PUT', '/api/collegeadmin/approve-event/namesake', { status: 'approved' });
  platform.answer = () => [400, { message: 'No' }];
  await bob.decide('refused', 'approved');
  platform.answer = () => [200, {}];

  for (const id of ['seen', 'own', 'abroad', 'namesake', 'refused']) {
    expect((await ann.decide(id, 'rejected', { seen })).status, id).toBe(200);
  }
  expect((await ann.decide('scripted', 'rejected')).status).toBe(200);
});

test('a change whose outcome is unknown counts, also after a restart', async () => {
  const { ann, bob, platform, dataDir, close } = await startJournal();
  const seen = await ann.view();
  platform.answer = () => [];
  await bob.decide('ABCDEF0123456789ABCDEF01', 'rejected');
  await close();

  const next = await startJournal({ platform, dataDir });
  const { body } = await next.ann.decide('abcdef0123456789abcdef01', 'approved', { seen });
  expect(body.message).toBe('Bob Admin may have rejected this after it was loaded.');
});

test('of two writes at once exactly one is sent, for each of many rows', async () => {
  const { ann, bob, platform } = await startJournal();
  const seen = await ann.view();
  const pairs = await Promise.all(
    Array.from({ length: 20 }, (_, id) =>
      Promise.all([ann.decide(id, 'approved', { seen }), bob.decide(id, 'rejected', { seen })]),
    ),
  );
  for (const pair of pairs) expect(pair.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(platform.writes).toHaveLength(20);
});

test.each([
  [200, 409],
  [400, 400],
])(
  'a view read while a write is under way has not seen it: after a %i the next gets %i',
  async (answer, status) => {
    const { ann, bob, platform } = await startJournal();
    const release = platform.hold();
    const first = bob.decide('s1', 'approved');
    await platform.received(1);
    const second = ann.decide('s1', 'rejected', { seen: await ann.view() });
    await ann.history();
    release([answer, {}]);
    await first;
    expect((await second).status).toBe(status);
  },
);

test('a read’s position is from before the platform was asked', async () => {
  const { ann, bob, platform } = await startJournal();
  platform.answer = async ({ method }) => {
    if (method === 'GET') await bob.decide('s1', 'approved');
    return [200, {}];
  };
  const { position } = await ann.send('GET', '/api/collegeadmin/get-all-students');
  expect((await ann.decide('s1', 'rejected', { seen: position })).status).toBe(409);
});

test.each(['stop', 'crash'])('a clock set back across a %s lets no stale write through', async (end) => {
  const { ann, platform, dataDir, close } = await startJournal();
  skipAhead(60 * 60 * 1000);
  const seen = await ann.view();
  const folder = end === 'crash' ? await tempDir() : dataDir;
  await (end === 'crash' ? cp(dataDir, folder, { recursive: true }) : close());

  skipAhead(-5 * 60 * 60 * 1000);
  const next = await startJournal({ platform, dataDir: folder });
  expect(await next.ann.view()).toBeGreaterThanOrEqual(seen);
  await next.bob.decide('s1', 'rejected');
  expect((await next.ann.decide('s1', 'approved', { seen })).status).toBe(409);
});

const addNumber = (who, unique, seen) =>
  who.send('POST', '/api/collegeadmin/create-security-number', { title: unique }, { unique, seen });

test('two imports of one file at once add each row once, also from two tabs of one admin', async () => {
  const { ann, bob, lia, platform } = await startJournal();
  const seen = await ann.view();
  const rows = ['gate', 'hostel', 'clinic'];
  const replies = await Promise.all(
    rows.flatMap((row) => [ann, ann, bob].map((who) => addNumber(who, row, seen))),
  );
  expect(platform.writes.map(({ body }) => JSON.parse(body).title).sort()).toEqual(rows.toSorted());
  expect(replies.filter(({ body }) => body.conflict?.action === 'create')).toHaveLength(6);
  expect((await addNumber(bob, 'gate')).status).toBe(409);
  expect((await addNumber(lia, 'gate', seen)).status).toBe(200);
});

test('a row can be added after it was refused or deleted, or is missing from a later read', async () => {
  const { ann, bob, platform } = await startJournal();
  const seen = await ann.view();
  platform.answer = () => [400, {}];
  await addNumber(ann, 'gate', seen);
  platform.answer = () => [200, { securityNumber: { _id: `n${platform.writes.length}` } }];
  expect((await addNumber(bob, 'gate', seen)).status).toBe(200);
  await bob.send('DELETE', '/api/collegeadmin/delete-security-number/n2');
  expect((await addNumber(ann, 'gate', seen)).status).toBe(200);
  expect((await addNumber(bob, 'gate', await bob.view())).status).toBe(200);
});
