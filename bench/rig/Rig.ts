import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';
import type { RunningServer } from '../../server/http/site.ts';
import { startLocalServer } from '../../server/demo/index.ts';
import { buildApp, type App } from './build.ts';
import { Site } from './Site.ts';
import { Tab, type TabOptions } from './Tab.ts';

interface SiteOptions {
  app?: App;
  /** So many pending students, in place of the demo's. */
  students?: number;
  /** So many posts, in place of the demo's. */
  posts?: number;
}

/** The browser, builds and servers that the parts measure with. All its files are in one temporary folder. */
export class Rig {
  readonly browser: Browser;
  readonly #folder: string;
  readonly #builds: Partial<Record<App, string>> = {};
  readonly #servers: RunningServer[] = [];

  static async start(): Promise<Rig> {
    const executablePath = findBrowser();
    if (!executablePath) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
    const browser = await chromium.launch({ executablePath, args: ['--enable-precise-memory-info'] });
    return new Rig(browser, await mkdtemp(join(tmpdir(), 'campus-bench-')));
  }

  private constructor(browser: Browser, folder: string) {
    this.browser = browser;
    this.#folder = folder;
  }

  async serve({ app = 'console', students, posts }: SiteOptions = {}): Promise<Site> {
    const consoleDir = (this.#builds[app] ??= await buildApp(app, join(this.#folder, app)));
    const dataDir = await this.newFolder();
    const server = await startLocalServer({ port: 0, dataDir, consoleDir, students, posts });
    this.#servers.push(server);
    return new Site(server.url);
  }

  newFolder(): Promise<string> {
    return mkdtemp(join(this.#folder, 'data-'));
  }

  /** Lends a tab with a cold cache. */
  async inTab<Result>(site: Site, options: TabOptions, use: (tab: Tab) => Promise<Result>): Promise<Result> {
    const context = await this.browser.newContext({ baseURL: site.url });
    try {
      if (options.role) await context.addCookies(await site.cookiesOf(options.role));
      return await use(await Tab.open(context, options));
    } finally {
      await context.close();
    }
  }

  async stopServers(): Promise<void> {
    await Promise.all(this.#servers.splice(0).map((server) => server.close()));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.stopServers();
    await rm(this.#folder, { recursive: true, force: true });
  }
}
