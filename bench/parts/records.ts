import { pathIn } from '../../src/paths.ts';
import { median, type Part } from '../rig/figures.ts';
import { SLOW_CPU, type Tab } from '../rig/Tab.ts';
import { LONGEST_TASK_MS, OPEN_RECORD_MS } from '../targets.ts';

const HEADING = '[role=dialog] h2';
/** About as long as it takes to see who a record is. */
const PAUSE_MS = 400;
const STEPS = 3;

interface Sample {
  opens: number[];
  steps: number[];
  longestTaskMs: number;
}

async function openAndStep(tab: Tab, runs: number): Promise<Sample> {
  const { page } = tab;
  const [opens, steps]: [number[], number[]] = [[], []];
  await tab.visit(pathIn('collegeAdmin', 'students'));
  const watch = await page.evaluateHandle(() => probe.watchStrain());
  for (let run = 0; run < runs; run++) {
    const row = page.locator('tbody tr').nth(run % 10);
    opens.push(await tab.time(() => row.getByRole('link').first().click(), { selector: HEADING }));
    for (let step = 0; step < STEPS; step++) {
      await page.waitForTimeout(PAUSE_MS);
      const lacks = (await page.locator(HEADING).textContent()) ?? '';
      steps.push(await tab.time(() => page.keyboard.press('j'), { selector: HEADING, lacks }));
    }
    await page.keyboard.press('Escape');
    await tab.untilQuiet();
  }
  return { opens, steps, longestTaskMs: (await watch.evaluate((stop) => stop())).longestTaskMs };
}

export const records: Part = {
  title: 'The drawer (CPU 4× slower)',
  async *measure(rig, runs) {
    const options = { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU } as const;
    const { opens, steps, longestTaskMs } = await rig.inTab(await rig.serve(), options, (tab) =>
      openAndStep(tab, runs),
    );
    for (const [label, times] of [
      ['Opening a record from its row', opens],
      ['The next record, by key', steps],
    ] as const) {
      const note = `${times.length} times, slowest ${Math.max(...times).toFixed(0)} ms`;
      yield { label, value: median(times), unit: 'ms', atMost: OPEN_RECORD_MS, note };
    }
    yield {
      label: 'Longest task (0 if under 50 ms)',
      value: longestTaskMs,
      unit: 'ms',
      atMost: LONGEST_TASK_MS,
    };
  },
};
