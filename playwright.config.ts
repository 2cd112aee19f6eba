import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

/** Each role's main jobs, two admins at once and the seeded walks, which are all that `npm test` has time for. */
const MAIN_JOBS = /\/(roles|queue|find|twoAdmins|walk|walkJournal|release-1\.0)\.spec\.ts$/;

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'main', testMatch: MAIN_JOBS },
    { name: 'screens', testIgnore: MAIN_JOBS, grepInvert: /@sweep/ },
    { name: 'sweeps', testIgnore: MAIN_JOBS, grep: /@sweep/ },
  ],
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1366, height: 860 },
    locale: 'en-US',
    launchOptions: { executablePath: findBrowser() },
  },
});
