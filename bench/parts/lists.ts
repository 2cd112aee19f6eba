import type { Page } from '@playwright/test';
import { growth, medianOf, repeat, type Part } from '../rig/figures.ts';
import type { Sight } from '../rig/probe.ts';
import { STUDENTS_PATH, type Site } from '../rig/Site.ts';
import { SLOW_CPU } from '../rig/Tab.ts';

const FEW = 5000;
const MANY = 50_000;

interface Task {
  label: string;
  act: (page: Page) => Promise<void>;
  done: (students: number) => Sight;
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
  },
  {
    label: 'Sort by name',
    act: (page) => click(page, 'Name'),
    done: () => ({ selector: 'table:has([aria-sort]) tr.row' }),
  },
  exporting('CSV'),
  exporting('Excel'),
];

export const lists: Part = {
  title: 'From 5,000 students to 50,000 (CPU 4× slower)',
  async *measure(rig, runs) {
    const few = await rig.serve({ students: FEW });
    const many = await rig.serve({ students: MANY });

    for (const { label, act, done } of TASKS) {
      const sample = (site: Site, students: number) =>
        repeat(runs, () =>
          rig.inTab(site, { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU }, async (tab) => {
            await tab.visit(STUDENTS_PATH);
            return tab.cost(() => act(tab.page), done(students));
          }),
        );
      const [small, large] = [await sample(few, FEW), await sample(many, MANY)];
      yield growth(label, 'ms', medianOf(small, 'ms'), medianOf(large, 'ms'));
      yield growth('  its memory', 'MB', medianOf(small, 'heapMb'), medianOf(large, 'heapMb'));
    }
  },
};
