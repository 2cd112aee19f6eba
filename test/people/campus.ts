import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { erasureJobId } from '../../src/dataProvider/journal/people.ts';
import { skipAhead } from '../journal/harness.ts';
import { startWatching } from '../watch/watching.ts';

const user = (_id, firstName, lastName, email) => ({ _id, firstName, lastName, email });
export const ZOYA = user('zid', 'Zoyabelle', 'Quraishee', 'Zq.4471@north.example');
export const MEENA = user('mid', 'Meena', 'Das', 'meena@north.example');
export const NAME = 'Zoyabelle Quraishee';

export const reply = (createdBy, replyText) => ({
  name: createdBy.firstName,
  createdBy,
  replyText,
  createdAt: '2026-01-02T10:00:00.000Z',
});
export const forum = (_id, createdBy, title, content, replies = []) => ({
  _id,
  createdBy,
  title,
  content,
  replies,
});

/** Each text of Zoya’s has a word with "zq" in it, and no other text has. */
const lists = () => ({
  students: [
    { ...ZOYA, bio: 'Likes zqbirds', status: 'pending' },
    { ...MEENA, status: 'approved' },
  ],
  forums: [
    forum('own', ZOYA, 'Zqtitle', 'zqone zqtwo zqthree zqfour zqfive zqsix zqseven', [
      reply(MEENA, 'Agreed'),
    ]),
    forum('rude', ZOYA, 'Zqrude', 'zqinsult idiot', [reply(MEENA, 'Stop that')]),
    forum('chess', MEENA, 'Chess club', 'On Fridays', [reply(ZOYA, 'zqchess pawn'), reply(MEENA, 'Welcome')]),
    forum('quiz', MEENA, 'Quiz night', 'On Mondays', [reply(ZOYA, 'zqquiz'), reply(MEENA, 'Bring a pen')]),
  ],
  marketplace: [{ _id: 'lamp', title: 'Zqlamp', description: 'zqshade bulb 98765 43210', createdBy: ZOYA }],
  events: [
    { _id: 'fair', title: 'Zqfair stalls', status: 'pending', createdBy: ZOYA, participants: [MEENA] },
    { _id: 'run', title: 'Fun run', status: 'approved', createdBy: MEENA, participants: [ZOYA] },
  ],
  'alumni-posts': [{ _id: 'jobs', title: 'Jobs', createdBy: MEENA, replies: [reply(ZOYA, 'zqjobs')] }],
});

export const REQUEST = { person: 'zid', threads: [{ resource: 'alumni-posts', id: 'jobs' }] };

/** A watched campus with Zoya and Meena on it. The steps are those of the console, by Nora unless another is given. */
export async function startCampus(rows = {}, options = {}) {
  const campus = await startWatching({ ...options, rows: { ...lists(), ...rows } });
  const rowOf = async (resource, id) => (await campus.nora.getOne(resource, { id })).data;
  const metaOf = (row) => {
    const { id, email } = row.createdBy ?? { email: row.email };
    return { name: row.title ?? `${row.firstName} ${row.lastName}`, author: { id, email } };
  };
  async function write(method, resource, id, { meta, ...params } = {}, admin = campus.nora) {
    const previousData = await rowOf(resource, id);
    return admin[method](resource, {
      id,
      previousData,
      meta: { ...metaOf(previousData), ...meta },
      ...params,
    });
  }
  const steps = {
    write,
    note: (resource, recordId, text) => campus.nora.create('notes', { data: { resource, recordId, text } }),
    startCase: async (data) => (await campus.nora.create('cases', { data })).data,
    plan: async (request = REQUEST) => (await campus.nora.planErasure(request)).data,
    begin: async (admin = campus.nora, request = { ...REQUEST, typedName: NAME }) =>
      (await admin.beginErasure(request)).data,
    async runJob({ id: erasure, deletes }, admin = campus.nora) {
      const job = { id: erasureJobId(erasure, admin === campus.nora ? 'first' : 'second'), label: 'Delete' };
      for (const { resource, id } of deletes) await write('delete', resource, id, { meta: { job } }, admin);
    },
    async erase(request) {
      const begun = await steps.begin(campus.nora, request);
      await steps.runJob(begun);
      return (await campus.nora.finishErasure(begun)).data.receipt;
    },
    async readAll() {
      do await campus.server.watch.roundNow();
      while ((await campus.nora.status()).isReadingAll);
    },
    async watchFor(...texts) {
      await campus.nora.addToWatchlist({
        entries: texts.map((text) => ({ text, isUrgent: false })),
        label: 'Add',
      });
      await steps.readAll();
    },
    /** In steps that the journal does not take for a wrong clock, each with a sweep. */
    async passDays(days) {
      for (let left = days; left > 0; left -= 6) {
        skipAhead(Math.min(left, 6) * 24 * 60 * 60 * 1000);
        await campus.nora.getKeptOfPerson({ id: 'nobody' });
      }
    },
    /** Every byte of every file in the data folder. */
    async bytes() {
      const files = (await readdir(campus.dataDir)).map((name) =>
        readFile(join(campus.dataDir, name), 'latin1'),
      );
      return (await Promise.all(files)).join('').toLowerCase();
    },
    history: async (filter) => (await campus.nora.getAll('history', { filter })).data,
  };
  return Object.assign(campus, steps);
}
