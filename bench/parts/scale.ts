import type { Page } from '@playwright/test';
import { median, medianOf, repeat, type Figure, type Part } from '../rig/figures.ts';
import type { Sight } from '../rig/probe.ts';
import { STUDENTS_PATH } from '../rig/screens.ts';
import { STATS_API, STUDENTS_API, type Site, type StudentPage } from '../rig/Site.ts';
import { SLOW_CPU } from '../rig/Tab.ts';
import { LONGEST_TASK_MS, SEARCH_50_000_MS, WHOLE_LIST_MS } from '../targets.ts';

const FEW = 5000;
const MANY = 50_000;
const CALLS = 21;

interface Task {
  label: string;
  act: (page: Page) => Promise<void>;
  done: (students: number) => Sight;
  atMostMs?: number;
}

const grouped = (count: number): string => count.toLocaleString('en-US');

const click = (page: Page, text: string): Promise<void> =>
  page.locator('main button', { hasText: RegExp(`^${text}`) }).click();

const exporting = (format: string): Task => ({
  label: `Export as ${format}`,
  async act(page) {
    await click(page, 'Export');
    await page.locator('[role=menuitem]', { hasText: format }).click();
  },
  done: (students) => ({ selector: 'body', has: `Exported ${grouped(students)} students` }),
});

const TASKS: Task[] = [
  {
    label: 'Select all',
    act: (page) => click(page, 'Select all'),
    done: (students) => ({ selector: `[role=toolbar][aria-label="${grouped(students)} selected"]` }),
    atMostMs: WHOLE_LIST_MS,
  },
  {
    label: 'Sort by name',
    act: (page) => click(page, 'Name'),
    done: () => ({ selector: 'table:has([aria-sort]) tr.row' }),
    atMostMs: WHOLE_LIST_MS,
  },
  exporting('CSV'),
  exporting('Excel'),
];

export const scale: Part = {
  title: 'At 50,000 students, and at 5,000 (CPU 4× slower in the browser)',
  async *measure(rig, runs) {
    const few = await rig.serve({ students: FEW });
    const many = await rig.serve({ students: MANY });

    const search = [await slowestSearch(few), await slowestSearch(many)] as const;
    yield* growth('Server: a list page with search', 'ms', ...search, SEARCH_50_000_MS);
    yield* growth(
      'Server: the dashboard’s counts',
      'ms',
      await slowestCall(few, [STATS_API]),
      await slowestCall(many, [STATS_API]),
    );

    for (const { label, act, done, atMostMs } of TASKS) {
      const sample = (site: Site, students: number) =>
        repeat(runs, () =>
          rig.inTab(site, { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU }, async (tab) => {
            await tab.visit(STUDENTS_PATH);
            return tab.strain(() => act(tab.page), done(students));
          }),
        );
      const [small, large] = [await sample(few, FEW), await sample(many, MANY)];
      yield* growth(label, 'ms', medianOf(small, 'ms'), medianOf(large, 'ms'), atMostMs);
      yield* growth(
        '  peak heap growth',
        'MB',
        medianOf(small, 'peakHeapBytes') / 1e6,
        medianOf(large, 'peakHeapBytes') / 1e6,
      );
      yield {
        label: '  longest task (0 if under 50 ms)',
        value: medianOf(large, 'longestTaskMs'),
        unit: 'ms',
        atMost: atMostMs && LONGEST_TASK_MS,
        note: `${medianOf(small, 'longestTaskMs').toFixed(0)} ms at 5,000`,
      };
    }
  },
};

/** For text that one row has, that some have, that all have, and that none has. */
async function slowestSearch(site: Site): Promise<number> {
  const { email } = (await site.get<StudentPage>(STUDENTS_API)).data[0]!;
  const paths = [email, email.replace(/\d*@.*/, ''), 'example', 'no such name'].map(
    (search) => `${STUDENTS_API}?${new URLSearchParams({ search, limit: '10' })}`,
  );
  return slowestCall(site, paths);
}

/** A whole call over loopback, which is a little more than the server's own time. */
async function slowestCall(site: Site, paths: string[]): Promise<number> {
  const medians: number[] = [];
  for (const path of paths) {
    const times = await repeat(CALLS, async () => {
      const began = performance.now();
      await site.get(path);
      return performance.now() - began;
    });
    medians.push(median(times));
  }
  return Math.max(...medians);
}

function growth(label: string, unit: 'ms' | 'MB', small: number, large: number, atMost?: number): Figure[] {
  return [
    { label, value: large, unit, atMost, note: `${small.toFixed(1)} ${unit} at 5,000` },
    { label: '    for ten times the rows', value: large / small, unit: '×', atMost: MANY / FEW },
  ];
}
