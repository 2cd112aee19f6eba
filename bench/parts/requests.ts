import type { Request } from '@playwright/test';
import type { Figure, Part } from '../rig/figures.ts';
import { findScreens, moveTo, type Screen } from '../rig/screens.ts';
import { ROLES } from '../rig/Site.ts';
import { SLOW_CPU } from '../rig/Tab.ts';

/** Repeats by design. */
const POLL = 'POST /journal/live';

export const requests: Part = {
  title: 'Requests that a screen repeats as it loads (CPU 4× slower)',
  async *measure(rig) {
    const site = await rig.serve();
    for (const role of ROLES) {
      yield* await rig.inTab(site, { role, cpuSlowdown: SLOW_CPU }, async (tab) => {
        const screens = await findScreens(tab, role);
        await tab.untilQuiet();

        async function count(label: string, open: (screen: Screen) => Promise<void>): Promise<Figure> {
          const repeats: string[] = [];
          let total = 0;
          for (const screen of screens) {
            tab.requests.length = 0;
            await open(screen);
            const asked = tab.requests.map(describe).filter((request) => request !== POLL);
            total += asked.length;
            const repeated = asked.filter((request, index) => asked.indexOf(request) < index);
            repeats.push(...repeated.map((request) => `${screen.path} repeats ${request}`));
          }
          if (total === 0) throw new Error('No request was seen.');
          const note = [`${total} requests on ${screens.length} screens`, ...repeats].join('; ');
          return { label, value: repeats.length, unit: '', atMost: 0, note };
        }

        return [
          await count(`${role}, by clicking`, (screen) =>
            moveTo(tab.page, screen).then(() => tab.untilQuiet()),
          ),
          await count(`${role}, from a link`, async ({ path }) => {
            // The last screen may still be fetching its dialogs' code.
            await tab.page.goto('about:blank');
            tab.requests.length = 0;
            await tab.visit(path);
          }),
        ];
      });
    }
  },
};

function describe(request: Request): string {
  const url = new URL(request.url());
  url.searchParams.sort();
  return `${request.method()} ${url.pathname}${url.search}`;
}
