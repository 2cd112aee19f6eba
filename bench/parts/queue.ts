import { reviewPath } from '../../src/paths.ts';
import { median, percentile, type Part } from '../rig/figures.ts';
import { SLOW_CPU } from '../rig/Tab.ts';
import { QUEUE_KEY_MS } from '../targets.ts';

const KEYS = ['a', 'a', 'r', 'j'];
const PRESSES = 100;
/** Brisk, yet long enough in all for held decisions to be sent and the queue refilled meanwhile. */
const PAUSE_MS = 200;

export const queue: Part = {
  title: 'The review queue, with the journal on (CPU 4× slower)',
  async *measure(rig) {
    const times = await rig.inTab(
      await rig.serve(),
      { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU },
      async (tab) => {
        const { page } = tab;
        await tab.visit(reviewPath('collegeAdmin'));
        const times: number[] = [];
        while (times.length < PRESSES) {
          for (const key of KEYS) {
            const lacks = (await page.locator('article').textContent()) ?? '';
            times.push(await tab.time(() => page.keyboard.press(key), { selector: 'article', lacks }));
            await page.waitForTimeout(PAUSE_MS);
          }
        }
        return times;
      },
    );
    yield {
      label: 'From a key to the next item, 95th percentile',
      value: percentile(times, 95),
      unit: 'ms',
      atMost: QUEUE_KEY_MS,
      note: `${times.length} keys, median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
    };
  },
};
