import type { Request } from '@playwright/test';
import { median, medianOf, repeat, type Part } from '../rig/figures.ts';
import type { Rig } from '../rig/Rig.ts';
import { STUDENTS_PATH } from '../rig/screens.ts';
import { STUDENTS_API, type StudentPage } from '../rig/Site.ts';
import { SLOW_CPU } from '../rig/Tab.ts';
import { JOB_OVERHEAD, JOURNAL_OVERHEAD } from '../targets.ts';

const CALL_MS = 50;
const CALLS_AT_A_TIME = 4;

interface JobOptions {
  students: number;
  cpuSlowdown: number;
  callMs?: number;
  proxy?: 'plain' | 'withJournal';
}

type JobSample = Record<'ms' | 'longestTaskMs' | 'callMs' | 'reloads', number>;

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
      atMost: (JOB_OVERHEAD * 500 * CALL_MS) / CALLS_AT_A_TIME,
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
    yield { label: '5,000, on the local API (CPU 4× slower, one run)', value: large.ms, unit: 'ms' };
    yield { label: '  longest task (0 if under 50 ms)', value: large.longestTaskMs, unit: 'ms' };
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
    await page.getByRole('button', { name: `Select all ${students}` }).click();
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
      reloads: requests.filter((request) => request.url() === pageInView.url()).length,
    };
  });

  const { totalItems } = (await site.get<StudentPage>(`${STUDENTS_API}?status=approved`)).pagination;
  if (totalItems !== students) throw new Error(`The job approved ${totalItems} of ${students} students.`);
  return sample;
}

function isFirstPage(request: Request): boolean {
  const { pathname, searchParams } = new URL(request.url());
  return pathname.endsWith(STUDENTS_API) && searchParams.get('page') === '1' && !searchParams.has('status');
}
