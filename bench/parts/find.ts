import type { Page } from '@playwright/test';
import { pathIn } from '../../src/paths.ts';
import { medianOf, repeat, type Figure, type Part } from '../rig/figures.ts';
import type { Sight } from '../rig/probe.ts';
import type { Rig } from '../rig/Rig.ts';
import type { Site } from '../rig/Site.ts';
import { SLOW_CPU, type Tab } from '../rig/Tab.ts';
import { FIND } from '../targets.ts';

const FEW = 2000;
const MANY = 20_000;

/** The demo's scam wave: ten posts in four lists. */
const SCAM_NUMBER = '+91 90000-00042';
/** What ten rows have, what nearly all have, several words, a phrase, and what none has. */
const QUERIES = [SCAM_NUMBER, 'e', 'the room near', '"in the"', 'the zebra'];

const BOX = 'main [role=search] [type=search]';
const STATUS = 'main [role=status]';

export const find: Part = {
  title: 'Search at 20,000 posts, and at 2,000 (CPU 4× slower)',
  async *measure(rig, runs) {
    const [few, many] = [await rig.serve({ posts: FEW }), await rig.serve({ posts: MANY })];
    const small = await repeat(runs, () => sample(rig, few));
    const large = await repeat(runs, () => sample(rig, many));

    const figure = (label: string, key: keyof Sample, unit: 'ms' | 'MB', atMost: number): Figure => ({
      label,
      value: medianOf(large, key),
      unit,
      atMost,
      note: `${medianOf(small, key).toFixed(unit === 'MB' ? 1 : 0)} ${unit} at 2,000`,
    });
    yield figure('The first results, with nothing read', 'firstMs', 'ms', FIND.firstMs);
    yield figure('All results', 'allMs', 'ms', FIND.allMs);
    yield figure('Once read, the slowest of five searches', 'answerMs', 'ms', FIND.answerMs);
    yield figure('  in Ctrl-K', 'paletteMs', 'ms', FIND.answerMs);
    yield figure('Longest task in a search (0 if under 50 ms)', 'longestTaskMs', 'ms', FIND.longestTaskMs);
    yield figure('  in What is new, with nothing read', 'streamTaskMs', 'ms', FIND.longestTaskMs);
    yield figure('Peak heap growth', 'peakHeapMb', 'MB', FIND.heapMb);
    yield {
      label: '    for ten times the posts',
      value: medianOf(large, 'peakHeapMb') / medianOf(small, 'peakHeapMb'),
      unit: '×',
      atMost: MANY / FEW,
    };
  },
};

type Sample = Record<
  'firstMs' | 'allMs' | 'answerMs' | 'paletteMs' | 'longestTaskMs' | 'streamTaskMs' | 'peakHeapMb',
  number
>;

const sample = (rig: Rig, site: Site): Promise<Sample> =>
  rig.inTab(site, { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU }, async (tab) => {
    const { page } = tab;
    const searchPath = pathIn('collegeAdmin', 'search');
    await tab.visit(searchPath);
    await copy(page, SCAM_NUMBER, BOX);
    let firstMs = NaN;
    const cold = await tab.strain(
      async () => void (firstMs = await tab.time(() => paste(page), { selector: 'main mark' })),
      { selector: STATUS, has: '10 results', lacks: 'so far' },
    );

    const onPage = await slowestAnswer(tab, BOX, { selector: STATUS });
    await page.locator(BOX).fill('');
    await page.keyboard.press('Control+k');
    const inPalette = await slowestAnswer(tab, '[role=combobox]', {
      selector: '[role=listbox] > [role=option]',
    });

    await tab.visit(searchPath);
    const stream = await tab.strain(() => page.locator('nav a[href$="/activity"]').click(), {
      selector: 'main:not(:has(progress)) .entry',
    });
    return {
      firstMs,
      allMs: cold.ms,
      answerMs: onPage.ms,
      paletteMs: inPalette.ms,
      longestTaskMs: Math.max(cold.longestTaskMs, onPage.longestTaskMs, inPalette.longestTaskMs),
      streamTaskMs: stream.longestTaskMs,
      peakHeapMb: cold.peakHeapBytes / 1e6,
    };
  });

/** Each query is pasted into an empty box, so that no earlier key has done part of its work. */
async function slowestAnswer(
  tab: Tab,
  box: string,
  answer: Sight,
): Promise<{ ms: number; longestTaskMs: number }> {
  const slowest = { ms: 0, longestTaskMs: 0 };
  for (const query of QUERIES) {
    await tab.page.locator(box).fill('');
    await copy(tab.page, query, box);
    await tab.untilQuiet();
    const { ms, longestTaskMs } = await tab.strain(() => paste(tab.page), answer);
    slowest.ms = Math.max(slowest.ms, ms);
    slowest.longestTaskMs = Math.max(slowest.longestTaskMs, longestTaskMs);
  }
  return slowest;
}

async function copy(page: Page, text: string, box: string): Promise<void> {
  await page.context().grantPermissions(['clipboard-write']);
  await page.locator(box).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
}

const paste = (page: Page): Promise<void> => page.keyboard.press('ControlOrMeta+v');
