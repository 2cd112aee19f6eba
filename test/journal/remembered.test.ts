import { expect, test } from 'vitest';
import { recogniser } from '../../src/dataProvider/journal/remembered.ts';
import { DELETE_FORUM, skipAhead, startJournal } from './harness.ts';

test('a lead finds the deleted posts that held it, however it was written, until their copies are erased', async () => {
  const { ann, bob, platform, dataDir, close } = await startJournal({ keepDays: 2 });
  const remove = (name, copy) => ann.send('DELETE', `${DELETE_FORUM}/${name}`, { copy }, { name });
  const found = async (lead, who = bob) =>
    (await who.get('/deleted-posts', { lead })).data.map(({ name }) => name);
  await remove('text', { content: 'Pay first: +91 98765-43210' });
  expect(await found('98765_43210')).toEqual(['text']);

  await remove('text', { content: 'Pay first: +91 98765-43210' });
  await remove('reply', {
    title: 'Room',
    replies: [{ replyText: 'Ring 098765 43210, or see fees[.]example.com/a' }],
  });
  await remove('halves', { title: '98765', content: '43210' });
  await remove('byline', { createdBy: { email: '9876543210@north.example' } });
  platform.answer = () => [500, { message: 'Not deleted' }];
  await remove('standing', { content: '9876543210' });
  expect(await found('9876543210')).toEqual(['reply', 'text']);
  expect(await found('https://fees.example.com/a')).toEqual(['reply']);
  expect(await found('9876543211')).toEqual([]);
  expect(await found('pay')).toEqual([]);

  await close();
  skipAhead(3 * 24 * 60 * 60 * 1000);
  expect(await found('9876543210', (await startJournal({ keepDays: 2, dataDir, platform })).bob)).toEqual([]);
});

test('an account is remembered from its rejection until it is approved, and not if that was refused', async () => {
  const { ann, platform } = await startJournal();
  const decide = (id, status) =>
    ann.decide(id, status, { name: `Ravi ${id}`, author: { email: `${id}+x@n.example` } });
  await decide('out', 'rejected');
  await decide('back', 'rejected');
  await decide('back', 'approved');
  platform.answer = () => [400, { message: 'No' }];
  await decide('kept', 'rejected');
  platform.answer = () => [504, '<html>'];
  await decide('lost', 'rejected');

  const recognise = recogniser((await ann.get('/removed-accounts')).data);
  const of = (email, lastName = 'New') => recognise({ id: 'new', email, firstName: 'ravi ', lastName });
  expect(of(' OUT+2+3@n.example').same).toMatchObject({ action: 'reject', isCertain: true });
  expect(of('lost@n.example').same).toMatchObject({ isCertain: false });
  for (const email of ['back@n.example', 'kept@n.example', 'o.ut@n.example', 'out@s.example', ''])
    expect(of(email), email).toEqual({});
  expect(of('other@n.example', 'Out')).toEqual({ namesake: expect.objectContaining({ accountId: 'out' }) });
});
