// Plain JavaScript with no imports from packages, because it runs before they are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, findFirefox } from './browser.js';

/**
 * Runs a command in the foreground. If it fails, so does this process.
 * @param {string} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the lockfile's packages, unless they are all there. */
export function ensurePackages() {
  const isMissing = ([path, { version, optional }]) =>
    path !== '' && !optional && installedVersion(path) !== version;
  if (!Object.entries(readJson('package-lock.json').packages).some(isMissing)) return;

  console.log('Installing packages…');
  // NODE_ENV=production would leave out the build tools, and an `npm install -g` around this would misplace them.
  run('npm install --no-save --include=dev --global=false --location=project');
}

/** Installs Chromium, unless there is a browser: Debian's build where that is possible, or else Playwright's. */
export function ensureBrowser() {
  if (findBrowser()) return;

  console.log('Installing Chromium…');
  if (!installFromDebian('chromium')) run('playwright install chromium');
}

export function ensureFirefox() {
  if (findFirefox() || installFromDebian('firefox-esr')) return;
  console.error('Firefox was not found. Install it, or name it in FIREFOX_PATH.');
  process.exit(1);
}

/**
 * False where that is not possible. Ubuntu has apt-get too, but its browsers are stubs for snaps.
 * @param {string} name
 */
function installFromDebian(name) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  run(`apt-get update && apt-get install -y --no-install-recommends ${name}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
  return true;
}

/** @param {string} path */
function installedVersion(path) {
  return existsSync(`${path}/package.json`) ? readJson(`${path}/package.json`).version : undefined;
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}
