import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { startProxyServer } from '../../server/proxy/index.ts';
import type { Watch } from '../../server/watch/Watch.ts';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { growth, median, repeat, type Part } from '../rig/figures.ts';
import type { Rig } from '../rig/Rig.ts';

const CAMPUSES = 60;
const POSTS = 2000;
const ENTRIES = 200;
const STUDENTS = 2000;
const REPORTS = 50;

export const watch: Part = {
  title: 'The watch, with its platform in the same process',
  async *measure(rig, runs) {
    const timeWholeRead = (posts: number, entries: number): Promise<number> =>
      watching(rig, { campuses: 1, posts, entries, students: 0 }, async (lent) =>
        median(await repeat(runs, () => timed(() => readEverything(lent)))),
      );
    const small = await timeWholeRead(POSTS, ENTRIES);
    yield growth(
      'A whole read, from 2,000 posts to 20,000',
      'ms',
      small,
      await timeWholeRead(10 * POSTS, ENTRIES),
    );
    yield growth('  from 200 entries to 2,000', 'ms', small, await timeWholeRead(POSTS, 10 * ENTRIES));

    const heapBefore = heapMb();
    const size = { campuses: CAMPUSES, posts: POSTS, entries: ENTRIES, students: STUDENTS };
    const { quiet, whole, heap } = await watching(rig, size, async (lent) => ({
      // Five rounds, as each list has its turn in one of them.
      quiet: (await timed(() => repeat(5, () => lent.watch.nextRound()))) / 5,
      whole: await timed(() => readEverything(lent)),
      heap: heapMb() - heapBefore,
    }));
    const note = 'each with 2,000 students, 2,000 posts, 50 reports and 200 entries';
    yield { label: 'A quiet round over 60 campuses', value: quiet, unit: 'ms', note };
    yield { label: '  a whole read of them all', value: whole, unit: 'ms' };
    yield { label: '  the heap that they hold', value: heap, unit: 'MB' };
  },
};

interface Size {
  campuses: number;
  posts: number;
  students: number;
  entries: number;
}

const accountsOf = (campuses: number): string[] =>
  Array.from({ length: campuses }, (_, index) => `watch@campus${index}.example`);

/** Lends a watch that has its watchlists, and has read everything once. */
async function watching<Result>(
  rig: Rig,
  size: Size,
  use: (watch: Watching) => Promise<Result>,
): Promise<Result> {
  const platform = await servePlatform(size);
  const emails = accountsOf(size.campuses);
  const dataDir = await rig.newFolder();
  const server = await startProxyServer({
    platform: platform.url,
    dataDir,
    consoleDir: dataDir,
    host: '127.0.0.1',
    port: 0,
    watchSetUp: {
      publicUrl: 'https://admin.campus.example',
      accounts: emails.map((email) => ({ email, password: 'any' })),
    },
    watchEvery: 3600,
  });
  try {
    const watch = server.watch as Watch;
    const lent = { watch, scopes: emails.map((email) => `university:${email}`) };
    await watch.nextRound();
    const entries = Array.from({ length: size.entries }, (_, index) => ({
      text:
        [
          `${wordOf(index)} deposit`,
          `${wordOf(index)}*`,
          `${wordOf(index)}.example.com`,
          `98000${String(index).padStart(5, '0')}`,
        ][index % 4] ?? '',
      isUrgent: false,
    }));
    for (const scope of lent.scopes)
      await watch.dataOf(scope)?.addToWatchlist({ entries, label: 'Benchmark' });
    await readEverything(lent);
    return await use(lent);
  } finally {
    await server.close();
    platform.close();
  }
}

interface Watching {
  watch: Watch;
  scopes: string[];
}

async function readEverything({ watch, scopes }: Watching): Promise<void> {
  for (const scope of scopes) watch.readAgain(scope);
  do await watch.nextRound();
  while (scopes.some((scope) => watch.campusOf(scope)?.rounds?.isReadingAll));
  if (scopes.some((scope) => watch.campusOf(scope)?.rounds?.unreadLists.length !== 0)) {
    throw new Error('The watch could not read every list.');
  }
}

/** A made-up word of letters alone, different for each number. */
const wordOf = (number: number): string =>
  `zu${String(number).replace(/\d/g, (digit) => 'bdfgklmnpr'.charAt(Number(digit)))}o`;

/** Makes up each page as it is asked for, so that it holds no memory. One post in a hundred matches an entry. */
async function servePlatform({ posts, students }: Size): Promise<{ url: string; close(): void }> {
  const totals: Record<string, number> = {
    [`/api${endpoints.forums.list}`]: posts,
    [`/api${endpoints.students.list}`]: students,
    [`/api${endpoints['anonymous-reports'].list}`]: REPORTS,
  };
  const rowOf = (index: number): object => ({
    _id: `row${index}`,
    title: `Notes for paper ${index}`,
    email: `member${index}@campus.example`,
    content:
      `Has anyone kept the ${wordOf(index + 10_000)} notes from last term? I can meet at the library after four, ` +
      `or call 97000${String(index).padStart(5, '0')}. ${index % 100 === 0 ? `${wordOf(0)} deposit` : 'Thanks'}`,
    replies: [{ name: 'Asha', replyText: 'I have them, and will bring them tomorrow.' }],
    createdAt: '2020-01-01T00:00:00Z',
  });

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://platform');
    if (request.method === 'POST') {
      return void json(request).then((body) =>
        response.setHeader('set-cookie', `who=${(body as { email: string }).email}`).end('{}'),
      );
    }
    const email = request.headers.cookie?.replace('who=', '');
    if (pathname.endsWith('/me')) {
      return void response.end(
        JSON.stringify({ user: { email, role: 'collegeAdmin', university: { _id: email } } }),
      );
    }
    const total = totals[pathname] ?? 0;
    const limit = Number(searchParams.get('limit'));
    const from = (Number(searchParams.get('page')) - 1) * limit;
    const data = Array.from({ length: Math.min(limit, total - from) }, (_, index) => rowOf(from + index));
    response.end(JSON.stringify({ data, total }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close(),
  };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function heapMb(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  return process.memoryUsage().heapUsed / 1e6;
}
