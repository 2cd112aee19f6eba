import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1366, height: 860 },
    locale: 'en-US',
    launchOptions: { executablePath: findBrowser() },
  },
});
