import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { createDataProvider } from '../../src/dataProvider/index.ts';
import { startJournal, startPlatform } from '../journal/harness.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
export const CASE_ROUTE = /\/case-|\/gone$|\/notes\/:id\/withdrawn$/;

export const RAVI = { _id: 's1', firstName: 'Ravi', lastName: 'Kumar', email: 'ravi@north.example' };
const MEENA = { _id: 's2', firstName: 'Meena', lastName: 'Das', email: 'meena@north.example' };

export const dayFromNow = (days) => new Date(Date.now() + days * DAY_MS).toLocaleDateString('en-CA');

export const FORUM_LINK = { resource: 'forums', recordId: 'f1', name: 'Juniors, come at two' };

const northLists = () => ({
  'anonymous-reports': ['Night calls', 'Roll call on the roof'].map((title, index) => ({
    _id: `r${index + 1}`,
    title,
    reason: `Seniors wake the quadrangle ${index + 1}`,
    location: 'Hostel A',
    createdAt: `${dayFromNow(-2 - index)}T03:47:21.000Z`,
    createdBy: { _id: 'reporter', firstName: 'Secret', email: 'secret@north.example' },
  })),
  forums: [
    {
      _id: 'f1',
      title: FORUM_LINK.name,
      content: 'Latecomers get the zanzibar treatment',
      forumImage: '/uploads/roof.png',
      createdBy: RAVI,
      replies: [
        { name: 'Meena', createdBy: MEENA, replyText: 'Bring a bucket', createdAt: '2026-01-02T10:00:00Z' },
        { name: 'Ravi', createdBy: RAVI, replyText: 'Tell nobody', createdAt: '2026-01-02T10:05:00Z' },
      ],
    },
    { _id: 'f2', title: 'Chess club', content: 'On Fridays', createdBy: MEENA, replies: [] },
  ],
  'alumni-posts': [{ _id: 'p1', title: 'In my day', content: 'We did worse', createdBy: RAVI }],
});

/** A journal before a platform whose lists are North's alone, come one row to a page, and can be edited. */
export async function startCampus({ others, ...options } = {}) {
  const platform = await startPlatform(others);
  const lists = northLists();
  const reads = [];
  const answer = ({ method, url, headers }) => {
    if (method !== 'GET') return [200, { message: 'Done' }];
    const { pathname, searchParams } = new URL(url, 'http://platform');
    reads.push(pathname);
    if (pathname === '/api/post/p1/get-all-replies')
      return [200, { replies: [{ createdBy: MEENA, replyText: 'So will we' }] }];
    const name = Object.keys(endpoints).find((key) => `/api${endpoints[key].list}` === pathname);
    const isNorth = platform.users[/who=(\w+)/.exec(headers.cookie)?.[1]]?.university?._id === 'north';
    const rows = (isNorth && lists[name]) || [];
    const page = Number(searchParams.get('page'));
    return [200, { data: rows.slice(page - 1, page), total: rows.length, totalPages: rows.length }];
  };
  platform.answer = answer;
  const journal = await startJournal({ platform, ...options });
  await Promise.all([journal.ann, journal.bob, journal.lia].map((admin) => admin.get('/admins')));
  return { ...journal, lists, reads, answer, data: (who) => providerOf(journal.url, who) };
}

export const providerOf = (url, who) =>
  createDataProvider({
    baseUrl: url,
    hasJournal: true,
    retryDelaysMs: [],
    fetch: (address, init) => fetch(address, { ...init, headers: { ...init.headers, cookie: `who=${who}` } }),
  });

export const start = async (provider, data) => (await provider.create('cases', { data })).data;
export const change = async (provider, id, data) => (await provider.update('cases', { id, data })).data;
export const fileOf = async (provider, id) => (await provider.getOne('cases', { id })).data;
export const titlesOf = async (provider, filter, sort) =>
  (await provider.getList('cases', { filter, sort })).data.map(({ title }) => title);
