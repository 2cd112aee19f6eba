import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, CDPSession, Page, Request } from '@playwright/test';
import type { Role } from '../../src/dataProvider/records.ts';
import { installProbe, type Sight } from './probe.ts';

export const SLOW_CPU = 4;

const PATIENCE_MS = 180_000;
const QUIET_MS = 1000;

export interface TabOptions {
  /** Nobody is signed in without one. */
  role?: Role;
  cpuSlowdown: number;
  network?: { latencyMs: number; bitsPerSecond: number };
  /** What `load` waits for and times. */
  firstSight?: Sight;
}

export type Cost = Record<'ms' | 'heapMb', number>;

/** A throttled page with the probe in it. */
export class Tab {
  readonly page: Page;
  readonly cdp: CDPSession;
  readonly #underWay = new Set<Request>();
  #lastTrafficAt = 0;

  static async open(context: BrowserContext, { cpuSlowdown, network, firstSight }: TabOptions): Promise<Tab> {
    const page = await context.newPage();
    // tsx wraps named functions in a helper, which does not travel into the page with them.
    await page.addInitScript('globalThis.__name = (fn) => fn');
    await page.addInitScript(installProbe, firstSight);
    const cdp = await context.newCDPSession(page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
    if (network) {
      const throughput = network.bitsPerSecond / 8;
      await cdp.send('Network.enable');
      await cdp.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: network.latencyMs,
        downloadThroughput: throughput,
        uploadThroughput: throughput,
      });
    }
    return new Tab(page, cdp);
  }

  private constructor(page: Page, cdp: CDPSession) {
    this.page = page;
    this.cdp = cdp;
    const ended = (request: Request): void => {
      this.#underWay.delete(request);
      this.#lastTrafficAt = Date.now();
    };
    page.on('request', (request) => {
      // A request that a navigation cuts off is never reported as ended.
      if (request.isNavigationRequest()) this.#underWay.clear();
      this.#underWay.add(request);
    });
    page.on('requestfinished', ended).on('requestfailed', ended);
  }

  /** Milliseconds from the start of the navigation to the frame that shows `firstSight`. */
  async load(path: string): Promise<number> {
    await this.page.goto(path, { waitUntil: 'commit' });
    return inTime(
      this.page.evaluate(() => firstSight),
      `the first sight of ${path}`,
    );
  }

  /** Opens a screen, and lets it finish loading. */
  async visit(path: string): Promise<void> {
    await this.page.goto(path);
    await this.page.locator('main h1').waitFor();
    await this.untilQuiet();
  }

  async untilQuiet(): Promise<void> {
    const began = Date.now();
    while (this.#underWay.size > 0 || Date.now() - Math.max(began, this.#lastTrafficAt) < QUIET_MS) {
      if (Date.now() - began > PATIENCE_MS) throw new Error(`${this.page.url()} never stopped loading.`);
      await sleep(50);
    }
  }

  /** Milliseconds from the last click or key press of `act` to the frame that shows the sight. */
  async time(act: () => Promise<void>, sight: Sight): Promise<number> {
    const watch = await this.page.evaluateHandle((sight) => {
      probe.inputAt = NaN;
      return { ms: probe.shown(sight).then((shownAt) => shownAt - probe.inputAt) };
    }, sight);
    await act();
    const ms = await inTime(
      watch.evaluate(({ ms }) => ms),
      JSON.stringify(sight),
    );
    await watch.dispose();
    if (!(ms > 0)) throw new Error(`${JSON.stringify(sight)} was on the screen before the input.`);
    return ms;
  }

  /** As `time`, with the peak growth of the heap from a collection beforehand. */
  async cost(act: () => Promise<void>, sight: Sight): Promise<Cost> {
    await this.cdp.send('HeapProfiler.collectGarbage');
    const { usedSize } = await this.cdp.send('Runtime.getHeapUsage');
    const watch = await this.page.evaluateHandle(() => probe.watchHeap());
    const ms = await this.time(act, sight);
    return { ms, heapMb: ((await watch.evaluate((stop) => stop())) - usedSize) / 1e6 };
  }
}

/** `evaluate` has no time limit of its own. */
function inTime<Result>(result: Promise<Result>, what: string): Promise<Result> {
  const limit = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error(`Gave up waiting for ${what}.`);
  });
  return Promise.race([result, limit]);
}
