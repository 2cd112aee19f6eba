import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const MAC_APPS = ['Google Chrome', 'Chromium'];

/**
 * The path of a Chrome or Chromium on this machine. Playwright's channels miss Debian's Chromium.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
    return CHROME_PATH;
  }

  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((dir) =>
    MAC_APPS.map((app) => join(dir, `${app}.app`, 'Contents/MacOS', app)),
  );
  const onWindows = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap((dir) =>
    dir ? [join(dir, 'Google/Chrome/Application/chrome.exe')] : [],
  );
  return (
    [...onPath(COMMANDS), ...onMac, ...onWindows].find(existsSync) ?? [playwrightsOwn()].find(existsSync)
  );
}

/** @returns {string | undefined} */
export function findFirefox() {
  const onMac = '/Applications/Firefox.app/Contents/MacOS/firefox';
  return process.env.FIREFOX_PATH ?? [...onPath(['firefox-esr', 'firefox']), onMac].find(existsSync);
}

/** @param {string[]} commands */
function onPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

/**
 * Loaded late, because this file is imported before the packages are installed.
 * @returns {string}
 */
function playwrightsOwn() {
  return createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
}
