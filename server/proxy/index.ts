import { startSite, type RunningServer, type SiteOptions } from '../http/site.ts';
import { Journal, type JournalOptions } from '../journal/Journal.ts';
import type { SetUp } from '../watch/setUp.ts';
import type { Watch } from '../watch/Watch.ts';
import { connectDirectly } from './connectDirectly.ts';
import { Gateway } from './Gateway.ts';
import { platformApi } from './platformApi.ts';

export interface ProxyServerOptions
  extends Omit<SiteOptions, 'api' | 'connect' | 'journal'>, Partial<JournalOptions> {
  /** The platform's address, without `/api`. */
  platform: string;
  /** It needs the journal. */
  watchSetUp?: SetUp | undefined;
  /** The seconds between the watch's rounds. */
  watchEvery?: number | undefined;
}

export interface ProxyServer extends RunningServer {
  watch: Watch | undefined;
}

/** Serves the console, and passes `/api` on to a real platform. With a `dataDir`, it keeps a journal there. */
export async function startProxyServer(options: ProxyServerOptions): Promise<ProxyServer> {
  const { platform, dataDir, watchSetUp, watchEvery, ...rest } = options;
  const journal = dataDir === undefined ? undefined : new Journal('platform', { ...options, dataDir });
  try {
    const gateway = new Gateway(new URL(`${platform}/api`));
    const site = await startSite({
      ...rest,
      api: platformApi(gateway),
      connect: (log) => connectDirectly(gateway, log),
      journal,
    });
    const watch = journal?.watch;
    await watch?.start(watchSetUp && { setUp: watchSetUp, everySeconds: watchEvery });
    return { url: site.url, watch, close: () => site.close().finally(() => journal?.close()) };
  } catch (error) {
    journal?.close();
    throw error;
  }
}
