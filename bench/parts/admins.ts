import { DEMO_PASSWORD } from '../../server/demo/index.ts';
import { runCrowd, type Member } from '../rig/crowd.ts';
import { median, percentile, repeat, type Figure, type Part } from '../rig/figures.ts';
import { startServerProcess } from '../rig/serverProcess.ts';
import { Site, STUDENTS_API } from '../rig/Site.ts';
import { JOURNAL_THROUGHPUT } from '../targets.ts';

const STUDENTS = 5000;
const ADMINS = 100;
const RUN_MS = 5000;

export const admins: Part = {
  title: 'Admins who never pause, on the proxy with the journal and on the platform alone',
  async *measure(rig, runs) {
    const platformArgs = [await rig.newFolder(), String(STUDENTS), String(ADMINS)];
    const platform = await startServerProcess('bench/rig/platformProcess.ts', platformArgs);
    try {
      const crowd = await signIn(platform.url);
      const proxyArgs = ['--api', platform.url, '--data', await rig.newFolder(), '--port', '0'];
      const proxy = await startServerProcess('cli/main.ts', proxyArgs);
      try {
        // The largest first, so that its first burst meets a proxy that has no connection and knows no session.
        for (const size of [ADMINS, 20]) yield* compare(platform.url, proxy.url, crowd.slice(0, size), runs);
      } finally {
        await proxy.close();
      }
    } finally {
      await platform.close();
    }
  },
};

async function* compare(
  platform: string,
  proxy: string,
  crowd: Member[],
  runs: number,
): AsyncIterable<Figure> {
  const pairs = await repeat(runs, async () => ({
    direct: await runCrowd(platform, crowd, RUN_MS, false),
    through: await runCrowd(proxy, crowd, RUN_MS, true),
  }));
  const rate = (way: 'direct' | 'through'): string =>
    median(pairs.map((pair) => pair[way].callsPerSecond)).toFixed(0);
  const [first] = pairs;
  const slowest = (times: number[] = []): number => percentile(times, 99);

  yield {
    label: `${crowd.length} admins: share of direct throughput`,
    value: median(pairs.map(({ direct, through }) => through.callsPerSecond / direct.callsPerSecond)),
    unit: '×',
    atLeast: JOURNAL_THROUGHPUT,
    note: `${rate('through')} calls a second, against ${rate('direct')}`,
  };
  yield {
    label: '  errors',
    value: pairs.reduce((sum, { direct, through }) => sum + direct.errors + through.errors, 0),
    unit: '',
    atMost: 0,
  };
  yield {
    label: '  99th percentile of the first burst',
    value: slowest(first?.through.times),
    unit: 'ms',
    note: `${slowest(first?.direct.times).toFixed(0)} ms direct`,
  };
  yield { label: '  99th percentile of the last', value: slowest(pairs.at(-1)?.through.times), unit: 'ms' };
}

async function signIn(url: string): Promise<Member[]> {
  const { data } = await new Site(url, '').get<{ data: { _id: string }[] }>(`${STUDENTS_API}?limit=1000`);
  return Promise.all(
    Array.from({ length: ADMINS }, async (_, index) => {
      const response = await fetch(`${url}/api/auth/signin`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ email: `admin${index}@north.example`, password: DEMO_PASSWORD }),
      });
      const ids = data.filter((_, row) => row % ADMINS === index).map(({ _id }) => _id);
      return { cookie: response.headers.get('set-cookie')?.split(';')[0] ?? '', ids };
    }),
  );
}
