import { expect, onTestFinished, test } from 'vitest';
import { NORTH, signIn, startServer } from '../server/harness.ts';

test('the demo’s ragging case shows all that a case can, and agrees with the demo’s platform', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const north = await signIn(server.url, NORTH);
  const get = async (path, query) => (await north.get(`/../journal${path}`, query)).data;
  const post = async (method, path) => (await north.send(method, `/../journal${path}`, {})).body.data;

  const [first] = await get('/case-files');
  expect(first).toMatchObject({ category: { id: 'ragging' }, isUrgent: true, isOverdue: true });
  const seeded = await get(`/case-files/${first.id}`);
  const file = await post('POST', `/case-files/${first.id}/check`);
  for (const { evidence } of [seeded, file]) {
    expect(evidence.map(({ original }) => original)).toEqual(['gone', 'changed', 'same', null, 'gone']);
  }
  expect(file.evidence.at(-1)).toMatchObject({
    copy: { seenBy: { email: NORTH } },
    deleteEntry: expect.any(String),
  });
  expect([
    file.reports.length,
    file.notes.length,
    file.notes.filter((note) => note.withdrawnAt).length,
  ]).toEqual([2, 12, 1]);
  expect(file.events.filter(({ kind }) => kind === 'state').map(({ to }) => to)).toEqual([
    'inProgress',
    'closed',
    'inProgress',
  ]);
  for (const items of [file.events, file.notes]) {
    const times = [...items.map(({ at }) => at), new Date().toISOString()];
    expect(times).toEqual(times.toSorted());
  }
  expect(await get('/case-files', { needsOwner: true })).toHaveLength(1);
  const [scam] = await get('/case-files', { q: 'Scam posts on the forum' });
  expect((await get(`/case-files/${scam.id}`)).evidence).toMatchObject([
    { name: expect.stringMatching(/^Earn/) },
  ]);

  const dev = (await get('/admins')).find(({ email }) => email === 'colleague@north.example');
  expect(await post('PUT', `/admins/${dev.id}/gone`)).toMatchObject({ gone: 'marked' });
  await signIn(server.url, dev.email);
  expect(await get('/admins')).toContainEqual(dev);
});
