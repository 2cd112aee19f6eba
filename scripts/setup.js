// Plain JavaScript with no imports from packages, because it runs before they are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './browser.js';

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
  // Ubuntu has apt-get too, but its package is a stub for a snap.
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid?.() === 0) {
    run('apt-get update && apt-get install -y --no-install-recommends chromium', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    run('playwright install chromium');
  }
}

/** @param {string} path */
function installedVersion(path) {
  return existsSync(`${path}/package.json`) ? readJson(`${path}/package.json`).version : undefined;
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}
