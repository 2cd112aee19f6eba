import { expect, test } from 'vitest';
import { listAdmins } from '../../server/journal/store/admins.ts';
import { openStore } from '../../server/journal/store/open.ts';
import { reportsPart } from '../../server/watch/reports.ts';
import { keepAccounts } from '../../server/watch/store/accounts.ts';
import { saveFingerprints } from '../../server/watch/store/seen.ts';
import { admin, skipAhead } from '../journal/harness.ts';
import { change, fileOf, start, startCampus, titlesOf } from './campus.ts';

async function startWithBobsCases() {
  const campus = await startCampus({ others: [admin('root', null, { role: 'superAdmin' })] });
  const ann = campus.data('ann');
  await start(ann, { title: 'Open', owner: 'bob' });
  await start(ann, { title: 'Closed', owner: 'bob', state: 'closed' });
  const offered = async () => (await ann.getList('colleagues')).data.map(({ id }) => id);

  async function expectGone(gone) {
    expect(await offered()).toEqual(['ann']);
    expect((await ann.getList('colleagues', { filter: { withGone: true } })).data[1]).toMatchObject({
      id: 'bob',
      gone,
    });
    expect((await ann.getList('cases')).data.map(({ needsOwner }) => needsOwner)).toEqual([true, false]);
    expect(await titlesOf(ann, { needsOwner: true })).toEqual(['Open']);
    await expect(start(ann, { title: 'Another', owner: 'bob' })).rejects.toThrow(/owner must be/);
  }
  async function expectBack() {
    expect([await offered(), await titlesOf(ann, { needsOwner: true })]).toEqual([['ann', 'bob'], []]);
  }
  async function bobCalls() {
    skipAhead(61_000);
    await campus.bob.get('/admins');
  }
  return { ...campus, expectGone, expectBack, bobCalls };
}

test.each([
  ['rejected', { status: 'rejected' }],
  ['moved', { university: { _id: 'lake' } }],
  ['moved', { role: 'student' }],
])('an admin has gone (%s) once their /me says %o, and is back when it says otherwise', async (gone, now) => {
  const { platform, expectGone, expectBack, bobCalls } = await startWithBobsCases();
  const { bob } = platform.users;
  platform.users.bob = { ...bob, ...now };
  await bobCalls();
  await expectGone(gone);
  platform.users.bob = { ...bob, status: 'approved' };
  await bobCalls();
  await expectBack();
});

test('a super admin’s decision counts at once, if the platform took it, and nobody else’s does', async () => {
  const { as, platform, answer, expectGone, expectBack, bobCalls } = await startWithBobsCases();
  const decide = (who, status) =>
    as(who).send('PUT', '/api/superadmin/approve-college-admin/bob', { status });
  await decide('lia', 'rejected');
  platform.answer = () => [403, {}];
  await decide('root', 'rejected');
  await expectBack();

  platform.answer = answer;
  await decide('root', 'rejected');
  // This platform's /me has no status.
  await bobCalls();
  await expectGone('rejected');
  await decide('root', 'approved');
  await expectBack();
});

test('a colleague’s mark is in History, and lasts until the admin signs in again', async () => {
  const { data, as, ann, platform, expectGone, expectBack, bobCalls } = await startWithBobsCases();
  const mark = (id) => data('ann').update('colleagues', { id, data: { reason: 'Retired' } });
  const since = await ann.view();
  await expect(mark('ann')).rejects.toThrow(/yourself/);
  await Promise.all([mark('bob'), mark('bob')]);
  expect(await ann.history()).toMatchObject([
    { resource: 'colleagues', name: 'Bob Admin', reason: 'Retired', outcome: 'done' },
  ]);
  expect((await ann.poll({ since })).changed).toEqual(['cases']);

  const signIn = (status, who) => {
    platform.answer = () => [status, {}, { 'set-cookie': `who=${who}; HttpOnly` }];
    return as('nobody').send('POST', '/api/auth/signin?admin=true', { email: 'bob@campus.example' });
  };
  await bobCalls();
  await signIn(401, 'bob');
  await signIn(200, 'ann');
  await expectGone('marked');
  await signIn(200, 'bob');
  await expectBack();
});

test('cases are reassigned together or not at all, each with its trace', async () => {
  const { data } = await startWithBobsCases();
  const ann = data('ann');
  const reassign = (ids, owner) => ann.updateMany('cases', { ids, data: { owner } });
  await expect(reassign([1, 2, 3], 'ann')).rejects.toMatchObject({ status: 404 });
  await expect(reassign([1, 2], 'lia')).rejects.toMatchObject({ status: 400 });
  expect(await titlesOf(ann, { owner: 'bob' })).toHaveLength(2);

  await reassign([1, 2], 'ann');
  for (const id of [1, 2]) {
    expect((await fileOf(ann, id)).events.at(-1)).toMatchObject({
      kind: 'owner',
      from: { id: 'bob' },
      to: { id: 'ann' },
    });
  }
  expect((await change(ann, 1, { owner: null })).owner).toBeNull();
});

test('the watch counts what is overdue or has lost its owner, and its own account is nobody', async () => {
  const { data, close, dataDir } = await startWithBobsCases();
  const ann = data('ann');
  await start(ann, { join: { key: 'r1' }, owner: 'bob', category: 'safety' });
  await start(ann, { join: { key: 'r2' }, owner: 'ann' });
  await close();

  const store = openStore(dataDir, 'platform');
  const scope = 'university:north';
  const counts = () => reportsPart.digest(store, scope).map(({ count }) => count);
  saveFingerprints(store, scope, 'anonymous-reports', [
    ['r1', ''],
    ['r2', ''],
  ]);
  expect(counts()).toEqual([0, 0, 1, 0]);
  keepAccounts(store, ['bob@campus.example']);
  expect([counts(), listAdmins(store, scope).map(({ id }) => id)]).toEqual([[1, 0, 1, 2], ['ann']]);
  store.db.close();
});
