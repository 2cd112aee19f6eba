import type { Request } from '@playwright/test';
import { median, medianOf, repeat, type Part } from '../rig/figures.ts';
import type { Rig } from '../rig/Rig.ts';
import { STUDENTS_PATH } from '../rig/screens.ts';
import { STUDENTS_API, type StudentPage } from '../rig/Site.ts';
import { SLOW_CPU } from '../rig/Tab.ts';
import {
  JOB_CALLS_AT_ONCE,
  JOB_OF_5000_MS,
  JOB_OVERHEAD,
  JOURNAL_OVERHEAD,
  LONGEST_TASK_MS,
} from '../targets.ts';

const CALL_MS = 50;

interface JobOptions {
  students: number;
  cpuSlowdown: number;
  callMs?: number;
  proxy?: 'plain' | 'withJournal';
}

type JobSample = Record<'ms' | 'longestTaskMs' | 'callMs' | 'reloads' | 'mostAtOnce', number>;

export const jobs: Part = {
  title: 'Approving all students as a bulk job',
  async *measure(rig, runs) {
    const small = await repeat(runs, () =>
      approveAll(rig, { students: 500, cpuSlowdown: 1, callMs: CALL_MS }),
    );
    yield {
      label: `500, at ${CALL_MS} ms a call (CPU at full speed)`,
      value: medianOf(small, 'ms'),
      unit: 'ms',
      atMost: (JOB_OVERHEAD * 500 * CALL_MS) / JOB_CALLS_AT_ONCE,
      note: `the median call took ${medianOf(small, 'callMs').toFixed(1)} ms, seen from the browser`,
    };

    const pairs = await repeat(runs, async () => {
      const job = { students: 500, cpuSlowdown: 1, callMs: CALL_MS };
      const plain = await approveAll(rig, { ...job, proxy: 'plain' });
      return (await approveAll(rig, { ...job, proxy: 'withJournal' })).ms / plain.ms;
    });
    yield {
      label: '  through the proxy, with the journal against without',
      value: median(pairs),
      unit: '×',
      atMost: JOURNAL_OVERHEAD,
    };

    const large = await approveAll(rig, { students: 5000, cpuSlowdown: SLOW_CPU });
    yield {
      label: '5,000, on the demo API with its journal (CPU 4× slower, one run)',
      value: large.ms,
      unit: 'ms',
      atMost: JOB_OF_5000_MS,
    };
    yield {
      label: '  longest task (0 if under 50 ms)',
      value: large.longestTaskMs,
      unit: 'ms',
      atMost: LONGEST_TASK_MS,
    };
    yield {
      label: '  most calls at once, checks included',
      value: large.mostAtOnce,
      unit: '',
      atMost: JOB_CALLS_AT_ONCE,
    };
    yield { label: '  reloads of the page in view', value: large.reloads, unit: '' };
  },
};

/** From the click that confirms the job to its summary. */
async function approveAll(
  rig: Rig,
  { students, cpuSlowdown, callMs, proxy }: JobOptions,
): Promise<JobSample> {
  const site = await rig.serve({ students, callMs, proxy });
  const sample = await rig.inTab(site, { role: 'collegeAdmin', cpuSlowdown }, async (tab) => {
    const { page, requests } = tab;
    await tab.visit(STUDENTS_PATH);
    const pageInView = requests.find(isFirstPage);
    if (!pageInView) throw new Error('The request for the page in view was not seen.');
    await page.getByRole('button', { name: /^Select all \d/ }).click();
    await page.getByRole('toolbar').getByRole('button', { name: 'Approve' }).click();
    await tab.untilQuiet();

    requests.length = 0;
    const summary = { selector: '[role=dialog] [role=status]', has: ' done, ' };
    const strain = await tab.strain(() => page.locator('[role=dialog] [type=submit]').click(), summary);
    await tab.untilQuiet();
    const writes = requests.filter((request) => request.method() === 'PUT');
    return {
      ...strain,
      callMs: median(writes.map((request) => request.timing().responseEnd)),
      mostAtOnce: mostAtOnce(
        requests.slice(0, requests.findLastIndex((request) => request.method() === 'PUT') + 1),
      ),
      reloads: requests.filter((request) => request.url() === pageInView.url()).length,
    };
  });

  const { totalItems } = (await site.get<StudentPage>(`${STUDENTS_API}?status=approved`)).pagination;
  if (totalItems !== students) throw new Error(`The job approved ${totalItems} of ${students} students.`);
  return sample;
}

/** Of the job's own calls. The sidebar's counts, which ask for one row, and the journal's poll go on beside it. */
function mostAtOnce(requests: Request[]): number {
  const steps = requests
    .filter((request) => /\/api\/(?!.*[?&]limit=1(&|$))/.test(request.url()))
    .map((request) => request.timing())
    .flatMap(({ startTime, requestStart, responseStart }) => [
      { at: startTime + requestStart, change: 1 },
      { at: startTime + responseStart, change: -1 },
    ])
    .sort((one, other) => one.at - other.at);
  let atOnce = 0;
  return Math.max(...steps.map(({ change }) => (atOnce += change)));
}

function isFirstPage(request: Request): boolean {
  const { pathname, searchParams } = new URL(request.url());
  return pathname.endsWith(STUDENTS_API) && searchParams.get('page') === '1' && !searchParams.has('status');
}
