import { HOME_PATHS, SIGN_IN_PATH } from '../../src/paths.ts';
import type { App } from '../rig/build.ts';
import { medianOf, repeat, type Figure, type Part } from '../rig/figures.ts';
import type { Sight } from '../rig/probe.ts';
import { STATS_API, STUDENTS_API, STUDENTS_PATH, type Site, type StudentPage } from '../rig/Site.ts';
import { SLOW_CPU, type Tab, type TabOptions } from '../rig/Tab.ts';
import { FIRST_ROW_KB, SHARES } from '../targets.ts';

const THROTTLED = { cpuSlowdown: SLOW_CPU, network: { latencyMs: 150, bitsPerSecond: 1_600_000 } };
/** How long the admin looks at the first page before asking for the next. */
const READING_MS = 2000;

const PLACES = {
  console: { students: STUDENTS_PATH, dashboard: HOME_PATHS.collegeAdmin, next: 'Next page' },
  baseline: { students: '/#/students', dashboard: '/', next: 'Go to next page' },
};

interface Sample {
  ms: number;
  kb: number;
}
type Samples = Record<App, Sample>[];

export const load: Part = {
  title: 'Against stock react-admin (1.6 Mbit/s, 150 ms, CPU 4× slower)',
  async *measure(rig, runs) {
    const site = await rig.serve();
    const sites = { console: site, baseline: await rig.serve({ app: 'baseline' }) };
    const { totalUsers } = await site.get<{ totalUsers: number }>(STATS_API);
    const [firstRow, nextRow] = [await topRow(site, 1), await topRow(site, 2)];

    function alternate(
      options: Partial<TabOptions>,
      measure: (tab: Tab, app: App) => Promise<Sample>,
    ): Promise<Samples> {
      const once = (app: App): Promise<Sample> =>
        rig.inTab(sites[app], { ...THROTTLED, ...options }, (tab) => measure(tab, app));
      return repeat(runs, async () => ({ console: await once('console'), baseline: await once('baseline') }));
    }
    const role = 'collegeAdmin';

    const signIn = await alternate({ firstSight: { selector: 'input[type=password]' } }, (tab) =>
      coldLoad(tab, SIGN_IN_PATH),
    );
    yield share('The sign-in form', signIn, SHARES.signIn);
    yield bytes(signIn);

    const students = await alternate({ role, firstSight: firstRow }, (tab, app) =>
      coldLoad(tab, PLACES[app].students),
    );
    yield share('The first row of Students, from a cold cache', students, SHARES.students);
    yield bytes(students, FIRST_ROW_KB);

    const returnVisit = await alternate({ role, firstSight: firstRow }, async (tab, app) => {
      await coldLoad(tab, PLACES[app].students);
      await tab.page.goto('about:blank');
      const ms = await tab.load(PLACES[app].students);
      return { ms, kb: NaN };
    });
    yield share('The first row on a return visit, scripts cached', returnVisit, SHARES.returnVisit);

    const tiles = { selector: 'main', has: `Total Users ${totalUsers}` };
    const dashboard = await alternate({ role, firstSight: tiles }, (tab, app) =>
      coldLoad(tab, PLACES[app].dashboard),
    );
    yield share('The dashboard’s tiles', dashboard, SHARES.dashboard);
    yield bytes(dashboard);

    const nextPage = await alternate({ role, firstSight: firstRow }, async (tab, app) => {
      await tab.load(PLACES[app].students);
      await tab.page.waitForTimeout(READING_MS);
      const next = tab.page.locator(`button[aria-label="${PLACES[app].next}"]`);
      const ms = await tab.time(() => next.click(), nextRow);
      return { ms, kb: NaN };
    });
    yield share('Next page, from the click', nextPage, SHARES.nextPage);
  },
};

async function topRow(site: Site, page: number): Promise<Sight> {
  const [student] = (await site.get<StudentPage>(`${STUDENTS_API}?page=${page}&limit=10`)).data;
  if (!student) throw new Error(`Page ${page} of Students is empty.`);
  return { selector: 'tbody tr', has: student.email };
}

async function coldLoad(tab: Tab, path: string): Promise<Sample> {
  const ms = await tab.load(path);
  // The browser lists a download only once it has ended.
  await tab.untilQuiet();
  const kb = (await tab.page.evaluate(bytesBy, ms)) / 1000;
  return { ms, kb };
}

/** The bodies of all replies, as sent. One that was still arriving counts in proportion. */
function bytesBy(time: number): number {
  const replies = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  return (replies as PerformanceResourceTiming[]).reduce((sum, reply) => {
    const { responseStart, responseEnd, encodedBodySize, transferSize } = reply;
    if (transferSize === 0 || responseStart >= time) return sum;
    return sum + encodedBodySize * Math.min(1, (time - responseStart) / (responseEnd - responseStart));
  }, 0);
}

function medians(samples: Samples, key: keyof Sample): [ours: number, stock: number] {
  const of = (app: App): number =>
    medianOf(
      samples.map((pair) => pair[app]),
      key,
    );
  return [of('console'), of('baseline')];
}

function share(label: string, samples: Samples, atMost: number): Figure {
  const [ours, stock] = medians(samples, 'ms');
  return {
    label,
    value: ours / stock,
    unit: '×',
    atMost,
    note: `${ours.toFixed(0)} ms against ${stock.toFixed(0)} ms`,
  };
}

function bytes(samples: Samples, atMost?: number): Figure {
  const [ours, stock] = medians(samples, 'kb');
  return {
    label: '  gzipped bytes by then',
    value: ours,
    unit: 'kB',
    atMost,
    note: `against ${stock.toFixed(1)} kB`,
  };
}
