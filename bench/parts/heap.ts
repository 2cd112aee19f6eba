import type { Figure, Part } from '../rig/figures.ts';
import { findScreens, moveTo } from '../rig/screens.ts';
import { ROLES } from '../rig/Site.ts';
import { SLOW_CPU } from '../rig/Tab.ts';
import { weigh } from '../rig/weigh.ts';
import { HEAP_NOISE } from '../targets.ts';

/** Enough for the caches to fill, and for most code to be compiled. */
const WARM_UP_MOVES = 100;
const MOVES = 200;

export const heap: Part = {
  title: 'Growth across 200 moves among all screens, after a warm-up (CPU 4× slower)',
  async *measure(rig) {
    const site = await rig.serve();
    for (const role of ROLES) {
      yield* await rig.inTab(site, { role, cpuSlowdown: SLOW_CPU }, async (tab): Promise<Figure[]> => {
        const screens = await findScreens(tab, role);
        // Whole rounds, so that both weighings are of the same screen.
        async function weighAfter(moves: number): ReturnType<typeof weigh> {
          for (let made = 0; made < moves; made += screens.length) {
            for (const screen of screens) await moveTo(tab.page, screen);
          }
          await tab.untilQuiet();
          return weigh(tab.cdp);
        }
        const before = await weighAfter(WARM_UP_MOVES);
        const after = await weighAfter(MOVES);

        const growth = (
          label: string,
          key: keyof typeof before,
          unit: 'kB' | '',
          atMost?: number,
        ): Figure => ({
          label,
          value: after[key] - before[key],
          unit,
          atMost,
          note: `from ${before[key].toFixed(0)} ${unit}`.trim(),
        });
        return [
          growth(`${role}, ${screens.length} screens: the whole heap`, 'heapKb', 'kB'),
          growth('  its data, without compiled code', 'dataKb', 'kB', HEAP_NOISE * before.dataKb),
          growth('  DOM nodes', 'nodes', '', 0),
          growth('  event listeners', 'listeners', '', 0),
        ];
      });
    }
  },
};
