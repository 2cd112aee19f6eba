import { pathIn } from '../../src/paths.ts';
import { growth, medianOf, repeat, type Part } from '../rig/figures.ts';
import type { Rig } from '../rig/Rig.ts';
import type { Site } from '../rig/Site.ts';
import { SLOW_CPU, type Cost } from '../rig/Tab.ts';

/** The demo's scam wave: ten posts in four lists. */
const SCAM_NUMBER = '+91 90000-00042';

export const search: Part = {
  title: 'From 2,000 posts to 20,000 (CPU 4× slower)',
  async *measure(rig, runs) {
    const [few, many] = [await rig.serve({ posts: 2000 }), await rig.serve({ posts: 20_000 })];
    const small = await repeat(runs, () => searchEverything(rig, few));
    const large = await repeat(runs, () => searchEverything(rig, many));
    yield growth('All results, with nothing read', 'ms', medianOf(small, 'ms'), medianOf(large, 'ms'));
    yield growth('  its memory', 'MB', medianOf(small, 'heapMb'), medianOf(large, 'heapMb'));
  },
};

const searchEverything = (rig: Rig, site: Site): Promise<Cost> =>
  rig.inTab(site, { role: 'collegeAdmin', cpuSlowdown: SLOW_CPU }, async (tab) => {
    const { page } = tab;
    await tab.visit(pathIn('collegeAdmin', 'search'));
    await page.context().grantPermissions(['clipboard-write']);
    await page.locator('main [role=search] [type=search]').focus();
    await page.evaluate((text) => navigator.clipboard.writeText(text), SCAM_NUMBER);
    const allResults = { selector: 'main [role=status]', has: '10 results', lacks: 'so far' };
    return tab.cost(() => page.keyboard.press('ControlOrMeta+v'), allResults);
  });
