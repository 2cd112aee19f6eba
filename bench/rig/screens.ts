import type { Page } from '@playwright/test';
import type { Role } from '../../src/dataProvider/records.ts';
import { HOME_PATHS, pathIn, PROFILE_PATH } from '../../src/paths.ts';
import type { Tab } from './Tab.ts';

export const STUDENTS_PATH = pathIn('collegeAdmin', 'students');

export interface Screen {
  path: string;
  /** What to click, in order, coming from the screen before it. */
  clicks: string[];
}

const MENU = 'nav[aria-label=Main]';
const DETAIL_LINK = 'tbody .name a';

/** Every screen of a role, found by walking the console, so that a new one is measured too. */
export async function findScreens(tab: Tab, role: Role): Promise<Screen[]> {
  const pathsOf = (selector: string): Promise<string[]> =>
    tab.page
      .locator(selector)
      .evaluateAll((links: HTMLAnchorElement[]) => links.map((link) => link.pathname));

  await tab.visit(HOME_PATHS[role]);
  const screens: Screen[] = [];
  for (const path of await pathsOf(`${MENU} a`)) {
    const screen = { path, clicks: [`${MENU} a[href="${path}"]`] };
    await moveTo(tab.page, screen);
    const [detailPath] = await pathsOf(DETAIL_LINK);
    screens.push(screen, ...(detailPath ? [{ path: detailPath, clicks: [DETAIL_LINK] }] : []));
  }
  if (screens.length === 0) throw new Error(`There are no links in ${MENU}.`);
  const profile = { path: PROFILE_PATH, clicks: ['header [aria-haspopup=menu]', '[role=menuitem]'] };
  await moveTo(tab.page, profile);
  return [...screens, profile];
}

/** Clicks inside the page, since Playwright's locators would leave objects of their own on its heap. */
export async function moveTo(page: Page, { path, clicks }: Screen): Promise<void> {
  for (const selector of clicks) {
    await page.waitForFunction((selector) => document.querySelector(selector) !== null, selector);
    await page.evaluate((selector) => document.querySelector<HTMLElement>(selector)?.click(), selector);
  }
  await page.waitForFunction(
    (path) =>
      location.pathname === path &&
      document.querySelector('main h1') !== null &&
      document.querySelector('main :is([aria-busy=true], [role=progressbar])') === null,
    path,
  );
}
