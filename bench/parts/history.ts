import { startLocalServer } from '../../server/demo/index.ts';
import { toCaller } from '../../server/journal/caller.ts';
import type { Fields } from '../../server/journal/fields.ts';
import type { HistoryPage } from '../../server/journal/store/history.ts';
import { median, repeat, type Figure, type Part } from '../rig/figures.ts';
import { fillJournal } from '../rig/fillJournal.ts';
import { Site } from '../rig/Site.ts';
import { HISTORY_PAGE_MS } from '../targets.ts';

const ENTRIES = 1_000_000;

const daysAgo = (days: number): string => new Date(Date.now() - days * 24 * 60 * 60 * 1000).toISOString();

const QUERIES: Record<string, Record<string, string>> = {
  'No filter': {},
  'Page 200': { page: '200' },
  'One admin': { admin: 'admin-1' },
  'Admin, list and action': { admin: 'admin-1', resource: 'students', action: 'reject' },
  'A month, two years ago, of one list': { resource: 'forums', from: daysAgo(760), to: daysAgo(730) },
  'Two common filters that never meet': { resource: 'students', action: 'delete' },
  'A name': { q: 'hana okafor' },
  'One letter': { q: 'a' },
  'A word in a quarter of all entries, and an action': { q: 'kapoor', action: 'reject' },
};

export const history: Part = {
  title: 'A page of history over HTTP, with a million entries on one campus',
  async *measure(rig, runs) {
    const dataDir = await rig.newFolder();
    const options = { port: 0, dataDir, consoleDir: dataDir, students: 0 };
    const empty = await startLocalServer(options);
    const { user } = await new Site(empty.url, dataDir)
      .get<{ user: Fields }>('/user/me')
      .finally(empty.close);
    await fillJournal(dataDir, toCaller(user)?.scope ?? '', ENTRIES);

    const server = await startLocalServer(options);
    try {
      yield* timePages(new Site(server.url, dataDir), runs);
    } finally {
      await server.close();
    }
  },
};

async function* timePages(site: Site, runs: number): AsyncIterable<Figure> {
  for (const [label, query] of Object.entries(QUERIES)) {
    const read = (): Promise<HistoryPage> => site.get(`/../journal/history?${new URLSearchParams(query)}`);
    const { total, totalIsExact } = await read();
    const times = await repeat(runs, async () => {
      const start = performance.now();
      await read();
      return performance.now() - start;
    });
    const note = `${totalIsExact ? '' : 'over '}${total.toLocaleString('en')} lines`;
    yield { label, value: median(times), unit: 'ms', atMost: HISTORY_PAGE_MS, note };
  }
}
