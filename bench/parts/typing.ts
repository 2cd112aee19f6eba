import type { Part } from '../rig/figures.ts';
import { STUDENTS_PATH } from '../rig/screens.ts';
import { SLOW_CPU } from '../rig/Tab.ts';

const TEXT = 'north.example';
const KEY_GAP_MS = 80;

interface Redraws {
  mutations: number;
  renders: number;
}

export const typing: Part = {
  title: 'Typing in the search box of Students (CPU 4× slower)',
  async *measure(rig) {
    const { whileTyping, onceApplied } = await rig.inTab(
      await rig.serve(),
      { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU },
      async (tab) => {
        const { page } = tab;
        await tab.visit(STUDENTS_PATH);
        const box = page.locator('main input[type=search]');
        await box.focus();
        const watch = await page.evaluateHandle(watchTable, TEXT);
        await box.pressSequentially(TEXT, { delay: KEY_GAP_MS });
        await page.waitForURL(({ searchParams }) => searchParams.get('search') === TEXT);
        await tab.untilQuiet();
        return watch.jsonValue();
      },
    );
    // Applying the search must redraw the table. If that went unseen, a zero would mean nothing.
    if (onceApplied.mutations === 0 || onceApplied.renders === 0)
      throw new Error('The table’s redraws went unseen.');

    for (const [key, label] of [
      ['mutations', 'DOM changes in the table before the search is sent'],
      ['renders', 'Table elements that React rendered again'],
    ] as const) {
      yield {
        label,
        value: whileTyping[key],
        unit: '',
        atMost: 0,
        note: `${onceApplied[key]} once it is sent`,
      };
    }
  },
};

/** Runs in the page. A render that changes no DOM still hands each of its elements a new props object. */
function watchTable(text: string): Record<'whileTyping' | 'onceApplied', Redraws> {
  const counts = { whileTyping: { mutations: 0, renders: 0 }, onceApplied: { mutations: 0, renders: 0 } };
  const current = (): Redraws =>
    new URLSearchParams(location.search).get('search') === text ? counts.onceApplied : counts.whileTyping;

  const table = document.querySelector('table')!;
  new MutationObserver((records) => (current().mutations += records.length)).observe(table.parentElement!, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });

  const propsKey = Object.keys(table).find((key) => key.startsWith('__reactProps')) ?? '';
  for (const element of [table, ...table.querySelectorAll('tr, td')]) {
    let props: unknown = Reflect.get(element, propsKey);
    Object.defineProperty(element, propsKey, {
      get: () => props,
      set(next: unknown) {
        props = next;
        current().renders++;
      },
    });
  }
  return counts;
}
