import { afterEach, expect, test, vi } from 'vitest';
import { wordSearch } from '../../src/features/find/core/search.ts';
import { gate, json, refusal, times } from '../support/fakeApi.ts';
import { listNamed, openCorpus } from './campus.ts';
import { campusRows } from './rows.ts';

afterEach(() => vi.useRealTimers());

const forums = (count) => times(count, (n) => ({ _id: `f${n}`, title: `Thread ${n}` }));
const ids = ({ entries }) => entries.map(({ row }) => row.id);
const written = (name, id, is, record?) => ({
  write: { declaration: listNamed(name), row: { id } },
  outcome: { is },
  record,
});

test('pages show as they come, and a row deleted meanwhile does not come back with them', async () => {
  const { api, corpus, stateOf, read } = openCorpus({ forums: forums(50) });
  const secondPage = gate();
  api.on(/forums.*page=2/, secondPage.hold);
  const reading = read('forums');
  await vi.waitFor(() => expect(stateOf('forums').entries).toHaveLength(40));
  expect(stateOf('forums')).toMatchObject({ progress: { read: 40, total: 50 } });

  corpus.followWrites(['f1', 'f50'].map((id) => written('forums', id, 'done', null)));
  expect(stateOf('forums').entries).toHaveLength(39);
  secondPage.open();
  await reading;
  expect(ids(stateOf('forums'))).toEqual(times(48, (n) => `f${n + 1}`));
});

test('a long list shows its first hundred rows before its first full page has come', async () => {
  const { api, stateOf, read } = openCorpus({ forums: forums(150) }, { cap: 1000 });
  const fullPage = gate();
  api.on(/forums.*limit=1000/, fullPage.hold);
  const reading = read('forums');
  await vi.waitFor(() => expect(stateOf('forums').entries).toHaveLength(100));
  expect(stateOf('forums').readAt).toBeUndefined();
  fullPage.open();
  await reading;
  expect(ids(stateOf('forums'))).toEqual(times(150, (n) => `f${n}`));
});

test('a list is read again once it has aged, and keeps its rows if that fails', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { api, stateOf, read } = openCorpus({ forums: forums(1) });
  await read('forums');
  api.rows.forums = forums(2);
  await read('forums');
  expect(api.calls).toHaveLength(1);

  vi.advanceTimersByTime(60_000);
  await read('forums');
  api.on(/forums/, refusal(500, 'Down'));
  await read('forums', 0);
  expect([ids(stateOf('forums')), stateOf('forums').error.message]).toEqual([['f1', 'f2'], 'Down']);
});

test('a write is followed at once, and what it leaves in doubt is read again', async () => {
  const { api, corpus, stateOf, read } = openCorpus(campusRows());
  const stale = () =>
    corpus.getLists().flatMap(({ isStale, declaration }) => (isStale ? declaration.name : []));
  await read();
  corpus.followWrites([
    written('events', 'e1', 'done', { id: 'e1', status: 'rejected' }),
    written('rides', 'r1', 'refused'),
    written('marketplace', 'm1', 'unknown'),
  ]);
  corpus.followColleagues({
    resources: ['forums'],
    entries: ['done', 'refused'].map((outcome, n) => ({
      action: 'delete',
      outcome,
      resource: 'forums',
      recordId: `f${n + 1}`,
    })),
  });
  expect(stateOf('events').entries[0].row).toMatchObject({ title: 'Crypto night', status: 'rejected' });
  expect([ids(stateOf('forums')), stale()]).toEqual([['f2'], ['forums', 'marketplace']]);

  api.calls.length = 0;
  await read();
  expect([api.calls.length, stale()]).toEqual([2, []]);
  corpus.followWrites([written('students', 'vic', 'done', null)]);
  expect(stale()).toEqual(['events', 'forums', 'rides', 'marketplace', 'lost&found', 'alumni-posts']);
});

test('replies that need a call each are read on request, and a missing route is no empty thread', async () => {
  const posts = times(6, (n) => ({
    _id: `p${n}`,
    title: 'Jobs',
    replies: [{ name: 'Al', replyText: `Offer ${n}` }],
  }));
  const { api, corpus, stateOf, read, find } = openCorpus({ 'alumni-posts': posts });
  const sent = [posts[0], { ...posts[1], replies: ['an-id'] }, ...posts.slice(2).map(({ _id }) => ({ _id }))];
  api.on(/get-all-posts/, () => json({ data: sent }));
  const state = () => [find(wordSearch('offer')).length, stateOf('alumni-posts').withUnreadReplies.length];
  await read('alumni-posts');
  expect([api.calls.length, ...state()]).toEqual([1, 1, 5]);

  api.on(/p6\/get-all-replies/, () => new Response('Cannot GET', { status: 404 }), 1);
  await corpus.readReplies(listNamed('alumni-posts'));
  expect([stateOf('alumni-posts').replyError.status, ...state()]).toEqual([404, 5, 1]);

  await corpus.readReplies(listNamed('alumni-posts'));
  await read('alumni-posts', 0);
  expect([stateOf('alumni-posts').replyError, ...state()]).toEqual([undefined, 6, 0]);
});
